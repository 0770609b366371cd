def snake_square(k, cols):
    r, c = divmod(k, cols)
    return (r, c if (r / 2).is_integer() else cols - 1 - c)
