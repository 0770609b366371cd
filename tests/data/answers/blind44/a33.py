from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    f = {(r, c) for r in range(rows) for c in range(cols)} - set(visited)
    t = [[0] * cols for r in range(rows)]
    for r, c in f:
        t[r][c] = sum((r + a, c + b) in f for a, b in KNIGHT)
    return t
