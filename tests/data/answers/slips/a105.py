from knights import Board


def routes(side, start, goal, moves):
    b = Board(side)
    w = {start: 1}
    for _ in range(moves):
        nw = {}
        for s, n in w.items():
            nw.update({o: n for o in b.neighbors(s)})
        w = nw
    return w.get(goal, 0)
