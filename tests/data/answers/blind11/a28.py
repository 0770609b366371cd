from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for i in range(len(path) - 2):
        if path[i] in board.neighbors(path[-1]):
            ends.append(path[i])
    return ends
