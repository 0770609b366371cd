from knights import Board


def new_ends(path, rows, cols):
    board = Board(rows, cols)
    old_end = path[-1]
    # a pivot has to come earlier on the path than the end
    earlier_squares = path[:-1]
    end_neighbors = board.neighbors(old_end)
    possible_ends = []
    for neighbor in end_neighbors:
        if neighbor in earlier_squares:
            # the square after the pivot becomes the end
            pivot_index = path.index(neighbor)
            square_after_pivot = path[pivot_index + 1]
            possible_ends.append(square_after_pivot)
    return possible_ends
