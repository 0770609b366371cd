from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    degree = {square: len(board.neighbors(square)) for square in board}
    even = {square for square in degree if degree[square] % 2 == 0}
    return list(set(degree) - even)
