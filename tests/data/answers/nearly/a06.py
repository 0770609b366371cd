def grid_from_zero(path, rows, cols):
    d={10*r+c:s for s,(r,c) in enumerate(path)}
    return [[d.get(10*r+c,-1) for c in range(cols)] for r in range(rows)]
