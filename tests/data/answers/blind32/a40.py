def count_empty(grid):
    number_of_rows = len(grid)
    number_of_cols = len(grid[0])
    all_squares = number_of_rows * number_of_cols

    # count the squares that the knight has jumped to
    jumps = 0
    for line in grid:
        for step in line:
            is_after_start = step > 1
            if is_after_start:
                jumps += 1

    # the start counts as visited too
    visited_squares = jumps + 1
    empty_squares = all_squares - visited_squares
    return empty_squares
