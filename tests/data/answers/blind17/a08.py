from knights import KNIGHT

def accessibility_table(rows, cols, visited):
    t = [[0]*cols for _ in range(rows)]
    for r in range(rows):
        for c in range(cols):
            if (r, c) in visited:
                break
            for dr, dc in KNIGHT:
                r2 = r+dr
                c2 = c+dc
                if 0 <= r2 < rows and 0 <= c2 < cols and (r2, c2) not in visited:
                    t[r][c] += 1
    return t
