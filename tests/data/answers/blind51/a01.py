def count_queens(side, blocked):
    def go(q):
        r = len(q)
        if r == side:
            return 1
        t = 0
        for c in range(side):
            if (r, c) in blocked: continue
            if all(c != y and abs(c - y) != r - x for x, y in q):
                t += go(q + [(c, r)])
        return t
    return go([])
