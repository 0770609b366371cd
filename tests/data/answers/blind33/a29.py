def to_path(grid):
    rows = len(grid)
    cols = len(grid[0])
    path = []
    for row in range(rows):
        for col in range(cols):
            step = grid[row][col]
            # steps count from 1, but lists count from 0
            index = step - 1
            square = (row, col)
            # put the square in its place
            path.insert(index, square)
    return path
