from knights import Board


def walk_score(path, rows, cols):
    if len(path) < rows * cols:
        return 0
    board = Board(rows, cols)
    visited = set(path)
    score = 1
    for square in path[:-1]:
        options = [s for s in board.neighbors(square) if s not in visited]
        score *= len(options)
    return score
