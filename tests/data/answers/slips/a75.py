from knights import Board


def routes(side, start, goal, moves):
    b = Board(side)
    w = {start: 1}
    for _ in range(moves):
        n = {}
        n = {o: n.get(o, 0) + w[s] for s in w for o in b.neighbors(s)}
        w = n
    return w.get(goal, 0)
