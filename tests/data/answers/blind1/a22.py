from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    out = []
    for square in board:
        degree = len(board.neighbors(square))
        if degree == 3:
            out.append(square)
    return out
