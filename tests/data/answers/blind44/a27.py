def find_square_with_number(grid, wanted_number):
    # Look at every square until the number turns up.
    for row_index in range(len(grid)):
        for column_index in range(len(grid[0])):
            if grid[row_index][column_index] == wanted_number:
                return (row_index, column_index)


def to_path(grid):
    number_of_squares = len(grid) * len(grid[0])

    # Step 1: the path begins where the 1 is.
    step_number = 1
    path_so_far = [find_square_with_number(grid, step_number)]

    # Step 2: add the next square, again and again.
    while True:
        step_number = step_number + 1
        path_so_far.append(find_square_with_number(grid, step_number))

        # Step 3: stop after the last number.
        if step_number == number_of_squares:
            return path_so_far
