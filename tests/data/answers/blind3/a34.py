from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    score = 1
    for i in range(1, len(path) - 1):
        score *= len([s for s in board.neighbors(path[i]) if s not in path[:i]])
    return score
