from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    possible_ends = []
    # Every pivot is a neighbor of the last square.
    for pivot_square in board.neighbors(path[-1]):
        # Find where it is in the path.
        pivot_index = path.index(pivot_square)
        # It must be on the path, and not just before the end.
        if pivot_index != -1 and pivot_index != len(path) - 2:
            # The square after the pivot becomes the end.
            possible_ends.append(path[pivot_index + 1])
    return possible_ends
