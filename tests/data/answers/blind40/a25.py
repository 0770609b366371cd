def colour_counts(rows, cols, holes):
    last = rows * cols - 1
    light = len(range(0, last, 2))
    dark = rows * cols - light
    light -= sum(1 for row, col in holes if (row + col) % 2 == 0)
    dark -= sum(1 for row, col in holes if (row + col) % 2 == 1)
    return light, dark
