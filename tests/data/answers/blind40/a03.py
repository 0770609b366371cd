from knights import Board


def horse_moves(square, pieces):
    row, col = square
    return [
        (r, c)
        for r, c in Board(10, 9).neighbors(square)
        if (r, c) not in pieces
        and (row + (1 if r > row else -1), col + (1 if c > col else -1)) not in pieces
    ]
