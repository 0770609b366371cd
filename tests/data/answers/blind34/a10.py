def grid_from_zero(path, rows, cols):
    blank = [[-1] * cols] * rows
    grid = blank.copy()  # a copy, so that the rows are not shared
    has_steps = False
    if len(path) > 0:
        has_steps = True
    if has_steps:
        for step in range(len(path)):
            row, col = path[step]
            if row < rows:
                if col < cols:
                    grid[row][col] = step
    return grid
