from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    near = board.neighbors(path[-1])
    ends = []
    i = len(path) - 4
    while i >= 0:
        if path[i] in near:
            ends.append(path[i + 1])
        i -= 4
    return ends
