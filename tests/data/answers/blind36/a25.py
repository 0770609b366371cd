from knights import Board


def forced_ends(path, rows, cols):
    board = Board(rows, cols)
    left = set(board) - set(path)
    near = set(board.neighbors(path[-1]))
    access = {}
    for square in left:
        access[square] = len(set(board.neighbors(square)) & left)
    ones = {square for square in access if access[square] == 1}
    return sorted(ones - near)
