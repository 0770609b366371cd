def snake_square(k, cols):
    r = int(k / cols)
    c = k % cols
    return (r, cols - 1 - c) if r % 2 else (r, c)
