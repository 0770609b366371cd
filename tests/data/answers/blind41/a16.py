from knights import Board


def walk_length(n, s):
    b = Board(n)
    v = {s}
    while True:
        c = [q for q in b.neighbors(s) if q not in v]
        if not c:
            return len(v)
        s = min(c, key=lambda q: len(set(b.neighbors(q)) - v))
        v.add(s)
