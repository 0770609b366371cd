from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    res = []
    if len(path) < 2:
        return res
    a = b.neighbors(path[-2])
    i = 0
    while i < len(a):
        if a[i] not in path and a[i] not in b.neighbors(path[-1]):
            t = b.neighbors(a[i])
            k = 0
            j = 0
            while j < len(t):
                if t[j] not in path:
                    k += 1
                j += 1
            if k == 1:
                res.append(a[i])
        i += 1
    return res
