from knights import Board


def routes(side, start, goal, moves):
    import numpy as np
    b = Board(side); sq = list(b)
    m = np.array([[int(o in b.neighbors(s)) for o in sq] for s in sq])
    return int(np.linalg.matrix_power(m, moves)[sq.index(start), sq.index(goal)])
