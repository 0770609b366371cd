def colour_counts(rows, cols, holes):
    light = round(rows * cols / 2)
    dark = rows * cols - light
    for row, col in holes:
        is_light = (row + col) % 2 == 0
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
