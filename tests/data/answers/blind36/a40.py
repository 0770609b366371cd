def snake_square(k, cols):
    row, col = divmod(k, cols)
    for _ in range(row % 2):  # turn round on odd rows
        col = cols - col
    return (row, col)
