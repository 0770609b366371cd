def colour_counts(rows, cols, holes):
    number_of_squares = rows * cols
    light_squares = number_of_squares // 2
    dark_squares = number_of_squares // 2
    if number_of_squares % 2 == 1:
        dark_squares += 1
    for hole_row, hole_col in holes:
        is_light = (hole_row + hole_col) % 2 == 0
        if is_light:
            light_squares -= 1
        else:
            dark_squares -= 1
    return light_squares, dark_squares
