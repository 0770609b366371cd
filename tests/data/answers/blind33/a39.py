def colour_counts(rows, cols, holes):
    n = rows * cols
    light = (n + 1) // 2
    dark = n // 2
    i = len(holes) - 1
    while i > 0:
        if (holes[i][0] + holes[i][1]) % 2 == 0:
            light -= 1
        else:
            dark -= 1
        i -= 1
    return light, dark
