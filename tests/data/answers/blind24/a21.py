from knights import KNIGHT


def legal_moves(square, rows, cols):
    row, col = square
    moves = []
    for dr, dc in KNIGHT:
        row += dr
        col += dc
        if 0 <= row < rows and 0 <= col < cols:
            moves.append((row, col))
    return moves
