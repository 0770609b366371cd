from knights import Board


def square_after(path, pivot):
    return path[path.index(pivot) + 1]


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for square in board.neighbors(path[-1]):
        if square in path[:-2]:
            ends.append(square_after(path, square))
    return ends
