def grid_from_zero(path, rows, cols):
    # -1 marks an empty square
    empty = -1

    # Build the grid, with a fresh list for each row
    grid = []
    for r in range(rows):
        new_row = []
        for c in range(cols):
            new_row.append(empty)
            grid.append(new_row)

    # Write the step numbers, starting at 0
    number_of_steps = len(path)
    for step in range(number_of_steps):
        square = path[step]
        row = square[0]
        col = square[1]
        grid[row][col] = step

    return grid
