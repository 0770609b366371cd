from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    answer = []
    for square in board:
        odd = False
        for other in board.neighbors(square):
            if odd == False:
                odd = True
            if odd == True:
                odd = False
        if odd:
            answer.append(square)
    return answer
