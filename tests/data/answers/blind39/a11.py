from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    ends = []
    for square in board.neighbors(path[-1]):
        usable = False
        if square in path:
            if square != path[-2]:
                usable = True
        if usable:
            ends.append(square)
    return ends
