from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    near_end = board.neighbors(path[-1])
    ends = []
    # the last two squares cannot be pivots
    for i in range(len(path) - 2):
        if path[i] in near_end:
            # the square after the pivot becomes the end
            ends.append(path[i + 1])
    return ends
