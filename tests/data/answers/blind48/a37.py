from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    # the end of the path and its neighbors
    end = path[-1]
    near_end = board.neighbors(end)
    # the last two squares cannot be pivots
    limit = len(path) - 2
    ends = []
    is_pivot = False
    for i in range(limit):
        square = path[i]
        if square in near_end:
            is_pivot = True
        if is_pivot:
            # the square after the pivot becomes the end
            following = path[i + 1]
            ends.append(following)
    return ends
