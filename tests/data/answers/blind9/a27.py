from knights import Board


def new_ends(path, rows, cols):
    near_end = Board(rows, cols).neighbors(path[-1])
    result = []
    for i in range(1, len(path) - 2):
        if path[i] in near_end:
            result.append(path[i + 1])
    return result
