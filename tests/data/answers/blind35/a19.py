from knights import KNIGHT


def legal_moves(square, rows, cols):
    row, col = square
    targets = {(row + dr, col + dc) for dr, dc in KNIGHT}
    off = set()
    for r, c in targets:
        if r not in range(rows) or c not in range(cols):
            off.add((r, c))
    return list(targets - off)
