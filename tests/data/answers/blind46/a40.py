# The squares of the tour, in order
path = []


def to_path(grid):
    # Size of the board
    rows = len(grid)
    cols = len(grid[0])
    total = rows * cols

    # One place for each square
    blanks = [None] * total
    path.extend(blanks)

    for row in range(rows):
        for col in range(cols):
            # The grid counts from 1, but lists count from 0
            step = grid[row][col]
            index = step - 1
            square = (row, col)
            path[index] = square

    return path
