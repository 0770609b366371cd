from knights import Board


def odd_squares(rows, cols):
    b = Board(rows, cols)
    ji = []
    for g in b:
        du = len(b.neighbors(g))
        if du % 2 == 1:
            ji.append(g)
    return len(ji)
