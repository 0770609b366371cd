from knights import Board


def square_after(path, square):
    return path[path.index(square) + 1]


def new_ends(path, rows, cols):
    board = Board(cols, rows)
    ends = []
    for pivot in board.neighbors(path[-1]):
        if pivot in path[:-2]:
            ends.append(square_after(path, pivot))
    return ends
