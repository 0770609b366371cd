from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    r, n = [], 0
    for s in b:
        if s in path or s in b.neighbors(path[-1]):
            continue
        for t in b.neighbors(s):
            if t not in path:
                n += 1
        if n == 1:
            r.append(s)
    return r
