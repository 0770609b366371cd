def grid_from_zero(path, rows, cols):
    grid = [[-1] * cols for _ in range(rows)]
    for step in range(len(path)):
        row, col = path[step]
    grid[row][col] = step
    return grid
