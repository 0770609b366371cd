def snake_square(k, cols):
    # how many whole rows are done, and how far we are in this one
    row_number, place_in_row = divmod(k, cols)
    last_column = cols - 1

    # even rows go left to right, odd rows go back
    goes_right = place_in_row % 2 == 0
    if goes_right:
        column_number = place_in_row
    else:
        column_number = last_column - place_in_row

    robot_square = (row_number, column_number)
    return robot_square
