def count_latin(table):
    t = [r[:] for r in table]
    n = len(t)
    e = [(r, c) for r in range(n) for c in range(n) if not t[r][c]]

    def f(k):
        if k == len(e): return 1
        r, c = e[k]
        s = 0
        for d in range(1, n + 1):
            if d not in t[r] and all(x[c] != d for x in t):
                t[r][c] = d
                s += f(k + 1)
        return s

    return f(0)
