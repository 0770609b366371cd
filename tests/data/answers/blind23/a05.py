from knights import KNIGHT


def doors(r, c, rows, cols, visited):
    n = 0
    for dr, dc in KNIGHT:
        if 0 <= r + dr < rows and 0 <= c + dc < rows:
            if (r + dr, c + dc) not in visited:
                n += 1
    return n


def accessibility_table(rows, cols, visited):
    table = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in visited:
                table[r][c] = doors(r, c, rows, cols, visited)
    return table
