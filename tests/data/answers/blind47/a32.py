from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    score = 1
    i = 0
    while i < len(path) - 1:
        near = board.neighbors(path[i])
        count = 0
        j = 0
        while j < len(near):
            if near[j] not in path[0:i + 1]:
                count += 1
            j += 1
        score = score * count
        i += 1
    return score
