from knights import Board


def odd_squares(rows, cols):
    board = Board(rows, cols)
    result = []
    i = 0
    while i < rows * cols:
        r = i // cols
        c = i % cols
        degree = len(board.neighbors((r, c)))
        if degree % 2 != 0:
            result.append((r, c))
        i = i + 1
    return result
