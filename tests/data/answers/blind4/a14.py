def snake_square(k, cols):
    row, along = divmod(k, cols)
    if row % 2 == 0:
        print((row, along))
    else:
        print((row, cols - 1 - along))
