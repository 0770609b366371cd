def domino_tilings(rows, cols):
    c, n = min(rows, cols), rows * cols
    w = {frozenset(): 1}
    for i in range(n):
        v = {}
        for s, k in w.items():
            if i in s:
                o = [s - {i}]
            else:
                p = [i + c, i + 1]
                o = [s | {j} for j in p if j < n and j not in s]
            for t in o:
                v[t] = v.get(t, 0) + k
        w = v
    return w.get(frozenset(), 0)
