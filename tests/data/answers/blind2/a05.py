def grid_from_zero(path, rows, cols):
    line = [-1 for c in range(cols)]
    grid = []
    for r in range(rows):
        grid.append(line)
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
