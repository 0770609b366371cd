def begin_at(squares, start):
    k = squares.index(start)
    return squares[k:] + squares[:k]


def other_way_round(cycle, start):
    squares = list(cycle)
    reversed(squares)
    return begin_at(squares, start)
