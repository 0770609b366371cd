from knights import KNIGHT
def legal_moves(square, rows, cols):
    found = []
    for dr, dc in KNIGHT:
        r, c = square[0] + dr, square[1] + dc
        inside = 0 <= r < rows
        inside = 0 <= c < cols
        if inside:
            found.append((r, c))
    return found
