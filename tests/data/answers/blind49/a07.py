def colour_counts(rows, cols, holes):
    light = rows * cols // 2
    dark = rows * cols // 2
    if rows * cols % 2 == 1:
        light = light + 1
    if len(holes) == 0:
        return light, dark
    for row, col in holes:
        is_light = False
        number = row * cols + col
        if number % 2 == 0:
            is_light = True
        if is_light == True:
            light -= 1
        else:
            dark -= 1
    return light, dark
