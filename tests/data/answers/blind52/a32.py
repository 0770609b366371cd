def snake_square(k, cols):
    r, c = divmod(k, cols)
    if c % 2: c = cols - 1 - c
    return r, c
