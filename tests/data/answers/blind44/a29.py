def snake_square(k, cols):
    # Step 1: how many whole rows are behind the robot?
    finished_rows = k // cols

    # Step 2: how far has it gone in this row?
    steps_into_row = k % cols

    # Step 3: rows 0, 2, 4 and so on go from left to right.
    going_to_the_right = finished_rows % 2 == 0
    if going_to_the_right:
        column_number = steps_into_row
    else:
        last_column = cols - 1
        column_number = last_column - steps_into_row

    return (finished_rows, column_number)
