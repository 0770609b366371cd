from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    result = []
    degree = 0
    for i in range(0, rows):
        for j in range(0, cols):
            for other in board.neighbors((i, j)):
                degree = degree + 1
            isOdd = False
            if degree % 2 != 0:
                isOdd = True
            if isOdd == True:
                result.append((i, j))
    return result
