from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    score = 1
    for i in range(len(path) - 1):
        options = 0
        for s in board.neighbors(path[i]):
            if s not in path:
                options += 1
        score *= options
    return score
