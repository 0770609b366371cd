def grid_from_zero(path, rows, cols):
    r = [-1] * cols
    g = []
    i = 0
    while i < rows:
        g.append(r)
        i += 1
    k = 0
    while k < len(path):
        i = path[k][0]
        j = path[k][1]
        g[i][j] = k
        k += 1
    return g
