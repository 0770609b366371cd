def colour_counts(rows, cols, holes):
    half, extra = divmod(rows * cols, 2)
    colours = [sum(hole) % 2 for hole in holes]
    dark = half - colours.count(1)
    light = half + extra - colours.count(0)
    return dark, light
