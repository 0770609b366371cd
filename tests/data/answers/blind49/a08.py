def is_tour(path, rows, cols):
    if len(path) != rows * cols:
        return False
    squares_already_seen = []
    for current_square in path:
        if current_square in squares_already_seen:
            return False
        squares_already_seen.append(current_square)
    for step_number in range(1, len(path)):
        previous_row, previous_col = path[step_number - 1]
        current_row, current_col = path[step_number]
        row_difference = abs(current_row - previous_row)
        col_difference = abs(current_col - previous_col)
        if row_difference * col_difference != 2:
            return False
    return True
