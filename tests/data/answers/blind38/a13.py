from knights import KNIGHT


def legal_moves(square, rows, cols):
    row, col = square
    targets = {}
    for dr, dc in KNIGHT:
        if 0 <= row + dr < rows and 0 <= col + dc < cols:
            targets[(dr, dc)] = (row + dr, col + dc)
    return list(targets)
