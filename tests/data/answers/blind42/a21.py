from knights import Board


def odd_squares(rows, cols):
    return [square for square in Board(rows, cols) if sum(square) % 2 == 1]
