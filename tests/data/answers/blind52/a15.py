def grid_from_zero(path, rows, cols):
    g = [[-1] * cols for _ in range(rows)]
    for i, (r, c) in enumerate(path):
        g[r][c] = i
    return g
