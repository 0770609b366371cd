from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    score = 1
    for i in range(1, len(path)):
        been = path[:i + 1]
        choices = [s for s in board.neighbors(path[i - 1]) if s not in been]
        score *= len(choices)
    return score
