def is_closed(tour):
    first_row, first_column = tour[0]
    last_row, last_column = tour[-1]
    row_difference = abs(first_row - last_row)
    column_difference = abs(first_column - last_column)
    if row_difference == 1 and column_difference == 2:
        return True
    if row_difference == 2 and column_difference == 1:
        return True
    return False
