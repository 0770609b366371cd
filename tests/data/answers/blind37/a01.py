def colour(square):
    row, col = square
    return (row + col) % 2


def colour_counts(rows, cols, holes):
    # the corner is dark, so dark gets the extra square
    light = rows * cols // 2
    dark = rows * cols - light
    for row, col in holes:
        is_light = colour((row, col)) == 1
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
