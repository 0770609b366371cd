from knights import Board


def new_ends(path, rows, cols):
    near = Board(rows, cols).neighbors(path[-1])
    ends = []
    for i in range(len(path) - 1):
        if path[i] in near:
            ends.append(path[i + 1])
    return ends
