from knights import Board


def rules_out(r, c, x):
    b = Board(r, c)
    u = set(b) - set(x)
    n = 0
    while u:
        s = [u.pop()]
        n += 1
        while s:
            for q in b.neighbors(s.pop()):
                if q in u:
                    u.remove(q)
                    s.append(q)
    return len(x) > 0 and n > len(x) + 1
