from knights import Board


def new_ends(path, rows, cols):
    near = Board(rows, cols).neighbors(path[-1])
    result = []
    for i in range(len(path) - 2):
        if path[i] in near:
            # path[i] is a pivot
            result.append(path[i - 1])
    return result
