from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for pivot in board.neighbors(path[-1]):
        if pivot in path:
            position = path.index(pivot)
            ends.append(path[position + 1])
    return ends
