def size_of(grid):
    return len(grid), len(grid[0])


def index_of(step):
    return step - 1


def to_path(grid):
    rows, cols = size_of(grid)
    path = [None] * (rows * cols)
    for row in range(rows):
        for col in range(cols):
            step = grid[row][col]
        path[index_of(step)] = (row, col)
    return path
