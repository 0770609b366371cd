def colour_counts(rows, cols, holes):
    def is_light(row, col):
        return (row + col) % 2 == 0

    light = (rows * cols + 1) // 2
    dark = rows * cols // 2
    for row, col in holes:
        if is_light(row, col):
            light -= 1
    else:
        dark -= 1
    return light, dark
