def colour_counts(rows, cols, holes):
    # all the squares, holes included
    total = rows * cols
    half = total / 2
    # on an odd board light has the extra square
    light = round(half)
    dark = total - light
    for row, col in holes:
        # an even sum means a light square
        both = row + col
        remainder = both % 2
        is_light = remainder == 0
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
