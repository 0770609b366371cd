from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score = 1
    for i in range(len(path) - 1):
        so_far = path[:i + 1]
        candidates = 0
        for n in board.neighbors(path[i]):
            if n not in so_far:
                candidates += 1
        if candidates == 0:
            return 0
        score *= candidates
    return score
