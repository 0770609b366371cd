from knights import Board


def new_ends(path, rows, cols):
    near_end = Board(rows, cols).neighbors(path[-1])
    out = []
    for i in range(len(path) - 1):
        if path[i] in near_end:
            out.append(path[i + 1])
    return out
