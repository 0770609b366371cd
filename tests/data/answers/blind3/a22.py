from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    odd = set()
    for square in board:
        odd ^= set(board.neighbors(square))
    return sorted(odd)
