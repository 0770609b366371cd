from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < rows * cols:
        return 0
    score = 1
    seen = []
    for i in range(1, len(path)):
        choices = 0
        for s in board.neighbors(path[i-1]):
            if s not in seen:
                choices += 1
        score = score * choices
        seen.append(path[i])
    return score
