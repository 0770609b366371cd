def colour_counts(rows, cols, holes):
    number_of_squares = rows * cols
    smaller_half = number_of_squares // 2
    larger_half = number_of_squares - smaller_half
    light = smaller_half
    dark = larger_half
    for hole_row, hole_column in holes:
        is_light = (hole_row + hole_column) % 2 == 0
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
