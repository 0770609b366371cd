from knights import Board


def sure_tour(rows, cols, start):
    b = Board(rows, cols)
    n = rows * cols
    p, v = [start], {start}
    ix = [0] * n
    nb = lambda s: [t for t in b.neighbors(s) if t not in v]
    while p:
        if len(p) == n: return p
        d = len(p) - 1
        c = sorted(nb(p[-1]), key=lambda t: len(nb(t)))
        if ix[d] < len(c):
            t = c[ix[d]]
            ix[d] += 1
            p.append(t); v.add(t)
        else:
            v.remove(p.pop())
    return None
