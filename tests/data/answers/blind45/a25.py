def find_square(grid, step):
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == step:
                return grid[row][col]


def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    path = [None] * (rows * cols)
    for step in range(1, rows * cols + 1):
        path[step - 1] = find_square(grid, step)
    return path
