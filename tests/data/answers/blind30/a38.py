from knights import Board


def walk_score(path, rows, cols):
    board = Board(rows, cols)
    if len(path) < len(board):
        return 0
    visited, total = {path[0]}, 1
    for k in range(1, len(path) - 1):
        square = path[k]
        visited.add(square)
        options = [s for s in board.neighbors(square) if s not in visited]
        total *= len(options)
    return total
