from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    result = []
    for square in board:
        odd = False
        for other in board.neighbors(square):
            if odd:
                odd = False
            else:
                odd = True
        if odd:
            result.append(square)
    return result
