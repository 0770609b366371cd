from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    choices = [
        sum(s not in path[: k + 1] for s in board.neighbors(square))
        for k, square in enumerate(path[:-1])
    ]
    total = 1
    for n in choices:
        total += n
    return total
