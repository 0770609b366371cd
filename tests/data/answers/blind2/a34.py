from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    score = 1
    for i in range(len(path)):
        options = [s for s in board.neighbors(path[i]) if s not in path[:i]]
        if options:
            score = score * len(options)
        return score
