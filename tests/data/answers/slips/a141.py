def colour_counts(rows, cols, holes):
    light = (rows * cols + 1) // 2
    dark = rows * cols // 2
    for row, col in holes:
        is_light = (row + col) % 2 == 0
        if is_light:
            light -= 1
    else:
        # the hole is dark
        dark -= 1
    return light, dark
