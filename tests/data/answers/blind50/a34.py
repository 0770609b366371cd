from knights import Board


def accessibility(board, square, path):
    return len([s for s in board.neighbors(square) if s not in path])


def is_forced(board, square, path):
    if square in path or square in board.neighbors(path[-1]):
        return False
    return accessibility(board, square, path) == 1


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    for square in board:
        if is_forced(board, square, path):
            return [square]
    return []
