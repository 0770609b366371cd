from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    complete = False
    if len(path) == rows * cols:
        complete = True
    if complete == False:
        return 0
    score = 1
    for i in range(len(path) - 1):
        count = 0
        for other in board.neighbors(path[i]):
            is_free = True
            for old in path[:i + 1]:
                if other is old:
                    is_free = False
            if is_free == True:
                count = count + 1
        score = score * count
    return score
