from knights import KNIGHT


def warnsdorff_path(n, m, s):
    p, v = [s], {s}

    def f(q):
        a = [(q[0] + d, q[1] + e) for d, e in KNIGHT]
        return [(r, c) for r, c in a if 0 <= r < n and 0 <= c < m and (r, c) not in v]

    while f(s):
        s = min(f(s), key=lambda q: len(f(q)))
        p.append(s)
        v.add(s)
    return p
