def count_empty(grid):
    # An empty square holds the number 0.
    empty_marker = 0

    # Count how often that number is in the grid.
    number_of_empty_squares = grid.count(empty_marker)
    return number_of_empty_squares
