from knights import Board


def walk_score(path, rows, cols):
    complete = False
    if len(path) == rows * cols:
        complete = True
    if complete == False:
        return 0
    if len(path) == 1:
        return 1
    board = Board(rows, cols)
    score = 1
    for i in range(len(path) - 1):
        choices = 0
        for other in board.neighbors(path[i]):
            used = False
            if other in path[:i + 1]:
                used = True
            if not used:
                choices = choices + 1
        score = score * choices
    return score
