def count_latin(table):
    n = len(table)
    t = [r[:] for r in table]

    def f(k):
        if k == n * n:
            return 1
        r, c = k // n, k % n
        if t[r][c]:
            return f(k + 1)
        s = 0
        for d in range(1, n + 1):
            if d not in t[r] and all(t[i][c] != d for i in range(n - 1)):
                t[r][c] = d
                s += f(k + 1)
                t[r][c] = 0
        return s

    return f(0)
