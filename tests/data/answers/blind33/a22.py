from knights import Board


def routes(side, start, goal, moves):
    if moves == 0:
        return 1
    qipan = Board(side)
    w = {start: 1}
    for _ in range(moves):
        xin = {}
        for g, n in w.items():
            for q in qipan.neighbors(g):
                xin[q] = xin.get(q, 0) + n
        w = xin
    return w.get(goal, 0)
