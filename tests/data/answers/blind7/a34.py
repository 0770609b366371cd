from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < rows * cols:
        return 0
    been = set()
    score = 1
    for square in path:
        been.add(square)
        choices = [x for x in board.neighbors(square) if x not in been]
        score *= len(choices)
    return score
