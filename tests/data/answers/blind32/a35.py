def snake_square(k, cols):
    h, l = divmod(k, cols)
    if k % 2 == 1:
        l = cols - 1 - l
    return (h, l)
