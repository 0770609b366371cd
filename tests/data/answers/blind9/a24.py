from knights import Board


def odd_squares(rows, cols):
    b = Board(rows)
    degree = {s: len(b.neighbors(s)) for s in b}
    return [s for s in degree if degree[s] % 2 != 0]
