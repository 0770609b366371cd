def ok(t, i, j, v):
    k = 0
    while k < len(t):
        if t[i][k] == v or t[k][j] == v:
            return False
        k += 1
    return True


def count_latin(table):
    n = len(table)

    def f(k):
        if k == n:
            return 1
        i = k // n
        j = k % n
        if table[i][j] != 0:
            return f(k + 1)
        c = 0
        v = 1
        while v <= n:
            if ok(table, i, j, v):
                table[i][j] = v
                c += f(k + 1)
                table[i][j] = 0
            v += 1
        return c

    return f(0)
