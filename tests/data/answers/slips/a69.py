def count_latin(t):
    n = len(t)
    for r in range(n):
        for c in range(n):
            if t[r][c] == 0:
                ok = [d for d in range(1, n + 1)
                      if d not in t[r] and all(x[c] != d for x in t)]
                s = 0
                for d in ok:
                    u = t[:]
                    u[r][c] = d
                    s += count_latin(u)
                return s
    return 1
