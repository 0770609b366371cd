from functools import reduce

from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) != len(board):
        return 0
    choices = [
        sum(s not in path[: i + 1] for s in board.neighbors(square))
        for i, square in enumerate(path[:-1])
    ]
    return reduce(lambda a, b: a * b, choices)
