def snake_square(k, cols):
    row = k // cols
    extra = k - row * cols
    if row % 2 == 1:
        # going backwards
        return (row, cols - extra - 1)
    else:
        return (row, extra)
