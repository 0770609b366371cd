from knights import Board


def new_ends(path, rows, cols):
    around = Board(rows, cols).neighbors(path[-1])
    return [path[i + 1] for i in range(len(path) - 1) if path[i] in around]
