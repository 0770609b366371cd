def grid_from_zero(path, rows, cols):
    g=[[-1]*cols for _ in range(rows)]
    for s,(r,c) in zip(range(64),path): g[r][c]=s
    return g
