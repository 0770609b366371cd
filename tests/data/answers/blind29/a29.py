from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    visited, total = {path[0]}, 1
    for square in path[:-1]:
        total *= sum(1 for s in board.neighbors(square) if s not in visited)
    return total
