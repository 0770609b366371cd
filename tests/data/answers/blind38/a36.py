def to_path(grid):
    number_of_rows = len(grid)
    number_of_cols = len(grid[0])
    path = []
    for row in range(number_of_rows):
        for col in range(number_of_cols):
            # steps count from 1, but list places count from 0
            step = grid[row][col]
            place_in_path = step - 1
            # put this square at its own place
            square = (row, col)
            path.insert(place_in_path, square)
    return path
