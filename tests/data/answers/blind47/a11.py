def grid_from_zero(path, rows, cols):
    numbered_grid = []
    for row_number in range(rows):
        current_line = []
        for column_number in range(cols):
            current_line.append(-1)
        numbered_grid.append(current_line)
    for step_number in range(len(path)):
        row_number, column_number = path[step_number]
    numbered_grid[row_number][column_number] = step_number
    return numbered_grid
