def snake_square(k, cols):
    # Step 1: how many full rows are behind the robot?
    row_number = k // cols

    # Step 2: how far along its row is it?
    column_number = k % cols

    # Step 3: the odd rows go from right to left.
    if row_number % 2 == 1:
        last_column = cols - 1
        column_number = last_column - column_number
        return (row_number, column_number)
