from knights import Board


def odd_squares(rows, cols):
    if rows == 1 or cols == 1:
        return []
    board = Board(rows, cols)
    result = []
    for square in board:
        degree = len(board.neighbors(square))
        odd = False
        if degree % 2 != 0:
            odd = True
        if odd == True:
            result.append(degree)
    return result
