from knights import Board


def odd_squares(rows, cols):
    if rows == 1 or cols == 1:
        return []
    board = Board(rows, cols)
    answer = []
    for square in board:
        odd = False
        for other in board.neighbors(square):
            if odd == True:
                odd = False
            else:
                odd = True
        if odd == True:
            answer.append(square)
    return answer
