def snake_square(k, cols):
    r, along = divmod(k, cols)
    if k % 2 == 1:
        # going right to left
        return (r, cols - 1 - along)
    else:
        return (r, along)
