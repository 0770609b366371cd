from knights import Board


def routes(side, start, goal, moves):
    b = Board(side); w = {start: 1}
    if not b.neighbors(start): return 0
    for _ in range(moves):
        n = {}
        for s, c in w.items():
            for o in b.neighbors(s): n[o] = n.get(o, 0) + c
        w = n
    return w.get(goal, 0)
