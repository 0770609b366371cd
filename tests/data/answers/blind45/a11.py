def snake_square(k, cols):
    # how many whole rows the robot has finished
    full_rows = k // cols
    # how far it has gone in the row it is in now
    offset = k % cols
    row = full_rows

    # rows 0, 2, 4 ... go left to right
    going_right = row % 2 == 0
    if going_right:
        col = offset
    else:
        # count from the right side
        col = cols - offset

    square = (row, col)
    return square
