def snake_square(n, wide):
    lap = 2 * wide
    y = 2 * (n // lap)
    x = n % lap
    if x > wide:
        y = y + 1
        x = lap - 1 - x
    return y, x
