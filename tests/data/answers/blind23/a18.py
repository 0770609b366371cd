def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    path = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = grid[col][row]
            path[step - 1] = (row, col)
    return path
