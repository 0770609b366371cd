def to_path(grid):
    rows, cols = len(grid), len(grid[0])
    total = rows * cols
    path = [None] * total
    for row in range(rows):
        for col in range(cols):
            # which step this square is
            squares_before = row * cols + col
            step = squares_before + 1
            # steps begin at 1 but lists begin at 0
            index = step - 1
            square = (row, col)
            path[index] = square
    return path
