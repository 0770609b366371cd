def snake_square(k, cols):
    row_of_the_robot = k // cols
    steps_taken_in_this_row = k % cols
    if row_of_the_robot % 2 == 0:
        starting_column = 0
        walking_direction = 1
    else:
        starting_column = cols
        walking_direction = -1
    column_of_the_robot = starting_column + walking_direction * steps_taken_in_this_row
    return (row_of_the_robot, column_of_the_robot)
