from knights import Board


def after_visit(table, square):
    n = len(table)
    m = len(table[0])
    t = []
    i = 0
    while i < n:
        t.append(table[i].copy())
        i += 1
    t[square[0]][square[1]] = 0
    a = Board(n, m).neighbors(square)
    k = 1
    while k < len(a):
        i = a[k][0]
        j = a[k][1]
        if t[i][j] > 0:
            t[i][j] -= 1
        k += 1
    return t
