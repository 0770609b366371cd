from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    found = []
    degree = 0
    for square in board:
        for other in board.neighbors(square):
            degree += 1
        if degree % 2 == 1:
            found.append(square)
    return found
