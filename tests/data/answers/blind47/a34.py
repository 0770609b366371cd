def to_path(grid):
    rows = len(grid)
    cols = len(grid[0])
    path = [None] * (rows * cols)
    row = 0
    col = 0
    while row < rows:
        while col < cols:
            step = grid[row][col]
            path[step - 1] = (row, col)
            col += 1
        row += 1
    return path
