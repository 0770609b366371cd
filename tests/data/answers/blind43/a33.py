from knights import Board


def walk_length(side, start):
    b = Board(side)
    v = {start}
    c = b.neighbors(start)
    while True:
        s = min(c, key=lambda o: len(set(b.neighbors(o)) - v))
        v.add(s)
        c = [o for o in b.neighbors(s) if o not in v]
        if not c:
            return len(v)
