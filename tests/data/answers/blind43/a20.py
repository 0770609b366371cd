def colour_counts(rows, cols, holes):
    light = rows * cols // 2
    dark = rows * cols // 2
    has_extra = False
    if rows % 2 == 1 or cols % 2 == 1:
        has_extra = True
    if has_extra == True:
        light = light + 1
    for i in range(len(holes)):
        is_light = False
        if (holes[i][0] + holes[i][1]) % 2 == 0:
            is_light = True
        if is_light == True:
            light = light - 1
        else:
            dark = dark - 1
    return light, dark
