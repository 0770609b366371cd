from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    n = len(path)
    near = board.neighbors(path[n - 1])
    ends = []
    i = 0
    while i < n - 2:
        i = i + 1
        if path[i] in near:
            ends.append(path[i + 1])
    return ends
