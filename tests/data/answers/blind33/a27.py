def grid_from_zero(path, rows, cols):
    empty_mark = -1
    # every row has to be its own list
    grid = []
    for _ in range(rows):
        new_row = [empty_mark] * cols
        grid.append(new_row)
    # write the steps, counting from 0
    number_of_steps = len(path)
    for step in range(number_of_steps):
        square = path[step]
        row = square[0]
        col = square[1]
        grid[row][col] = step
        # give back the grid
        return grid
