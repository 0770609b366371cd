from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    odd = []
    for square in board:
        degree = 0
        for other in board.neighbors(square):
            degree =+ 1
        if degree % 2 == 1:
            odd.append(square)
    return odd
