from knights import Board


def tour_count(rows, cols):
    b = Board(rows, cols)

    def f(s, v):
        if len(v) == len(b):
            return 1
        t = 0
        for o in b.neighbors(s):
            if o not in v:
                v.add(o)
                t += t + f(o, v)
                v.remove(o)
        return t

    return sum(f(s, {s}) for s in b)
