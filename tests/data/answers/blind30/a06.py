from knights import Board


def forced_ends(path, rows, cols):
    b = Board(rows, cols)
    res = []
    i = 0
    while i < rows:
        j = 0
        while j < cols:
            if (i, j) not in path:
                a = b.neighbors((i, j))
                n = 0
                k = 0
                while k < len(a):
                    if a[k] not in path:
                        n += 1
                    k += 1
                if n == 1 and path[len(path) - 1] not in a:
                    res.append((i, j))
            j += 1
        i += 1
    return res
