def to_path(grid):
    rows = len(grid)
    cols = len(grid[0])
    path = [None] * (rows * cols)
    i = 0
    j = 0
    while i < rows:
        while j < cols:
            step = grid[i][j]
            path[step - 1] = (i, j)
            j = j + 1
        i = i + 1
    return path
