def grid_from_zero(path, rows, cols):
    grid = [[-1 for i in range(rows)] for j in range(cols)]
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
