from knights import KNIGHT


def doors(r, c, rows, cols):
    n = 0
    for dr, dc in KNIGHT:
        if 0 <= r + dr < rows and 0 <= c + dc < cols:
            n = n + 1
    return n


def accessibility_table(rows, cols, visited):
    t = [[doors(r, c, rows, cols) for c in range(cols)] for r in range(rows)]
    for r, c in visited:
        t[r][c] = 0
    return t
