def snake_square(k, cols):
    row = int(k / cols)
    col = k % cols
    if row % 2 == 1:
        # going backwards
        col = cols - 1 - col
    return (row, col)
