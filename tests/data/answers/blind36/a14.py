def empty_row(cols):
    return [-1] * cols


def grid_from_zero(path, rows, cols):
    grid = []
    for _ in range(rows):
        grid.append(empty_row(cols))
    for step in range(len(path)):
        row, col = path[step]
        grid[row][col] = step
    return grid
