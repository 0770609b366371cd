from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    free = []
    for r in range(rows):
        for c in range(cols):
            if (r, c) not in visited:
                free.append((r, c))
    t = [[0] * cols for _ in range(rows)]
    for r, c in free:
        for m in KNIGHT:
            if (r + m[0], c + m[1]) in free:
                t[r][c] = t[r][c] + 1
    return t
