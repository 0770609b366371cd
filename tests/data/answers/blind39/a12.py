def from_the_right(steps, cols):
    return cols - 1 - steps


def snake_square(k, cols):
    row, steps = divmod(k, cols)
    # first left to right, then right to left from there on
    if row == 0:
        return (row, steps)
    return (row, from_the_right(steps, cols))
