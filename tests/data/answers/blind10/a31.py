def snake_square(k, cols):
    # the pattern repeats every two rows
    pair, pos = divmod(k, 2 * cols)
    if pos < cols:
        return (2 * pair, pos)
    return (2 * pair + 1, 2 * cols - 1 - pos)
