from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score = 1
    for i in range(len(path) - 1):
        been = path[:i + 1]
        options = [s for s in board.neighbors(path[i]) if s not in been]
        if not options:
            return 0
        score *= len(options)
    return score
