from knights import KNIGHT


def accessibility_table(rows, cols, visited):
    table = [[0] * cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if (r, c) in visited:
                continue
            for dr, dc in KNIGHT:
                nr = r + dr
                nc = c + dc
                if 0 <= nr < rows and 0 <= nc < cols and [nr, nc] not in visited:
                    table[r][c] += 1
    return table
