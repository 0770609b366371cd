def snake_square(k, cols):
    row = int(k / cols)
    along = k % cols
    if row % 2 == 0:
        col = along
    else:
        col = cols - 1 - along
    return (row, col)
