def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    path = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = grid[row][col]
            path[step % len(path)] = (row, col)
    return path
