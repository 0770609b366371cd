def colour_counts(rows, cols, holes):
    total = rows * cols
    dark = total // 2
    light = total - dark
    isLight = False
    i = 0
    while i < len(holes):
        if (holes[i][0] + holes[i][1]) % 2 == 0:
            isLight = True
        if isLight == True:
            light = light - 1
        else:
            dark = dark - 1
        i = i + 1
    return light, dark
