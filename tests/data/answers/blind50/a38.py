from knights import Board


def routes(side, start, goal, moves):
    b = Board(side)
    w = {start: 1}
    for _ in range(moves):
        n = {}
        for s, c in w.items():
            for o in b.neighbors(s):
                n[o] = n.get(o, 0) + c
        w = n
        if goal in w: return w[goal]
    return w.get(goal, 0)
