def grid_from_zero(path, rows, cols):
    d={str(r)+str(c):s for s,(r,c) in enumerate(path)}
    return [[d.get(str(r)+str(c),-1) for c in range(cols)] for r in range(rows)]
