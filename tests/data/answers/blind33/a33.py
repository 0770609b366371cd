def snake_square(k, cols):
    row, within = divmod(k, cols)
    col = within
    if row % 2 == 1:
        col = cols - 1 - within
    return (row, col)
