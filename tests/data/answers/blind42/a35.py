from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) != rows * cols:
        return 0
    score = 1
    for i in range(len(path) - 1):
        candidates = 0
        for other in board.neighbors(path[i]):
            if path.index(other) > i + 1:
                candidates += 1
        score *= candidates
    return score
