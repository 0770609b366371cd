def grid_from_zero(path, rows, cols):
    step_of_square = {}
    for step_number in range(len(path)):
        step_of_square[path[step_number]] = step_number
    numbered_grid = []
    for row_number in range(rows):
        current_row = []
        for column_number in range(cols):
            step_number = step_of_square.get((row_number, column_number), -1)
            if step_number > 0:
                current_row.append(step_number)
            else:
                current_row.append(-1)
        numbered_grid.append(current_row)
    return numbered_grid
