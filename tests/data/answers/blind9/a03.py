def grid_from_zero(path, rows, cols):
    blank = [-1] * cols
    grid = []
    for i in range(rows):
        grid.append(blank)
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
