from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    choices = []
    for i in range(len(path) - 1):
        n = len([s for s in board.neighbors(path[i]) if s not in path[: i + 1]])
        if n > 1:
            choices.append(n)
    if choices == []:
        return 1
    return sum(choices)
