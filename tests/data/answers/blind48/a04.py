def count_empty(grid):
    # the size of the grid
    num_rows = len(grid)
    first_row = grid[0]
    num_cols = len(first_row)
    # nothing counted so far
    count = 0
    for r in range(num_rows):
        # take one row
        line = grid[r]
        for c in range(num_rows):
            # look at one square
            value = line[c]
            is_empty = value == 0
            if is_empty:
                count = count + 1
    # give back the answer
    return count
