from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for s in board.neighbors(path[-1]):
        if s in path:
            i = path.index(s)
            ends.append(path[i + 1])
    return ends
