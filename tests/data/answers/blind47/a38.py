from knights import Board


def all_tours(rows, cols, start, end):
    b = Board(rows, cols)
    res, seen = [], set()

    def go(p):
        k = (p[-1], frozenset(p))
        if p[-1] == end:
            if len(p) == len(b):
                res.append(p)
        elif k not in seen:
            seen.add(k)
            for q in b.neighbors(p[-1]):
                if q not in p:
                    go(p + [q])

    go([start])
    return res
