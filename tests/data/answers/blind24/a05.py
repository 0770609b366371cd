def snake_square(k, cols):
    row = int(k / cols)
    along = k % cols
    if row % 2 == 0:
        return (row, along)  # going right
    else:
        return (row, cols - 1 - along)  # going left
