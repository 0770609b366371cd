from knights import Board


def odd_squares(rows, cols):
    b = Board(rows, cols)
    s = [(r, c) for r in range(rows) for c in range(cols - 1)]
    return [q for q in s if len(b.neighbors(q)) % 2]
