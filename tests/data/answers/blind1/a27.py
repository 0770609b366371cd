from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for pivot in board.neighbors(path[-1]):
        if pivot in path:
            ends.append(path[path.index(pivot) + 1])
    return ends
