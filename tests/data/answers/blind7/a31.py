def snake_square(k, cols):
    # there and back is two rows
    trips, rest = divmod(k, 2 * cols)
    if rest < cols:
        return 2 * trips, rest
    return 2 * trips + 1, 2 * cols - 1 - rest
