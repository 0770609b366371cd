def snake_square(k, cols):
    row = k // cols
    left_over = k - row*cols
    if row % 2:
        # going backwards
        return row, cols-left_over-1
    return row, left_over
