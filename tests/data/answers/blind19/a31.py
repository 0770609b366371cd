def snake_square(k, cols):
    row = int(k / cols)
    col = k % cols
    if row % 2 == 1:
        col = cols - 1 - col   # going backwards
    return (row, col)
