def empty_grid(rows, cols):
    line = [-1] * cols
    grid = []
    for row in range(rows):
        grid.append(line)
    return grid


def grid_from_zero(path, rows, cols):
    grid = empty_grid(rows, cols)
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
