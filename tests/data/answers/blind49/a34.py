from knights import Board


def new_ends(path, rows, cols):
    near = set(Board(rows, cols).neighbors(path[-1]))
    return [after for pivot, after in zip(path, path[1:]) if pivot in near]
