def snake_square(k, cols):
    row, col = divmod(k, cols)
    first = k - col
    if first % 2 == 1:
        col = cols - 1 - col
    return (row, col)
