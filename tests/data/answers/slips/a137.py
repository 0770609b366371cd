from knights import KNIGHT
def legal_moves(square, rows, cols):
    found = []
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        if r < 0 or r >= rows or c < 0 or c >= cols:
            continue
        found.append((r, c))
        return found
