from knights import Board


def new_ends(path, rows, cols):
    n = len(path)
    a = Board(rows, cols).neighbors(path[n - 1])
    res = []
    i = 0
    while i < n - 2:
        j = 0
        while j < len(a):
            if a[j] == path[i]:
                res.append(path[i + 1])
            j += 1
        i += 1
    return res
