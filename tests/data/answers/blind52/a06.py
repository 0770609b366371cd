def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    path = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = row * cols + col + 1
            path[step - 1] = (row, col)
    return path
