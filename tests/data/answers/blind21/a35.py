from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    score = 1
    for i in range(len(path) - 1):
        so_far = path[: i + 1]
        choices = [s for s in board.neighbors(path[i]) if s not in so_far]
        if len(choices) > 1:
            score = score * 2
    return score
