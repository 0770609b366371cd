from knights import Board


def odd_squares(rows, cols):
    b = Board(rows, cols)
    o = []
    for s in b:
        d = 0
        for n in b.neighbors(s):
            d =+ 1
        if d % 2:
            o.append(s)
    return o
