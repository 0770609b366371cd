def colour_counts(rows, cols, holes):
    # even rows with even columns, plus odd rows with odd columns
    light = ((rows + 1) // 2) * ((cols + 1) // 2) + (rows // 2) * (cols // 2)
    dark = rows * cols - light
    for row, col in holes:
        is_light = row % 2 == col % 2
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
