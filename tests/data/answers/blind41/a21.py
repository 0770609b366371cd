def count_paths(b, p, m):
    f = [s for s in b.neighbors(p[-1]) if s not in p]
    if m == 1:
        return len(f)
    t = 0
    for s in f:
        t += count_paths(b, p + [s], m - 1)
    return t
