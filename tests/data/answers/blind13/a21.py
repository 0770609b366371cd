from knights import KNIGHT

def free_moves(sq, rows, cols, path):
    l = []
    for a, b in KNIGHT:
        x, y = sq[0]+a, sq[1]+b
        if 0 <= x < rows and 0 <= y < cols and (x, y) not in path:
            l.append((x, y))
    return l

def warnsdorff_path(rows, cols, start):
    path = [start]
    opts = free_moves(start, rows, cols, path)
    while len(opts) > 0:
        pairs = []
        for o in opts:
            pairs.append((o, len(free_moves(o, rows, cols, path))))
        path.append(min(pairs)[0])
        opts = free_moves(path[-1], rows, cols, path)
    return path
