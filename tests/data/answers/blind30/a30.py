def grid_from_zero(path, rows, cols):
    # make a new list for every row
    grid = []
    for row in range(rows):
        grid.append([-1] * cols)
    # write the steps on the squares
    step = 1
    for row, col in path:
        grid[row][col] = step
        step += 1
    return grid
