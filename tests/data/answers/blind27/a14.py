from knights import Board


def horse_moves(horse, others):
    allowed = []
    for to in Board(10, 9).neighbors(horse):
        middle = ((horse[0] + to[0]) // 2, (horse[1] + to[1]) // 2)
        if not (middle in others or to in others):
            allowed.append(to)
    return allowed
