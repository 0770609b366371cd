def snake_square(k, cols):
    row = int(k / cols)
    along = k % cols
    if row % 2 == 0:
        return (row, along)
    else:
        # going backwards on this row
        return (row, cols - 1 - along)
