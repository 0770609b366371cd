def grid_from_zero(path, rows, cols):
    line = []
    for col in range(cols):
        line.append(-1)
    grid = []
    for row in range(rows):
        grid.append(line)
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
