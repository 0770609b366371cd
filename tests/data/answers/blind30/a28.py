def leaper_moves(a, b):
    res = []
    i = a
    j = b
    k = 0
    while k < 4:
        if (i, j) not in res:
            res.append((i, j))
        t = i
        i = j
        j = -t
        k += 1
    return res
