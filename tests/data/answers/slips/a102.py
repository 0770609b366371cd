def colour_counts(rows, cols, holes):
    zongshu = rows * cols  # 格子总数
    yiban = zongshu // 2  # 一半
    light = yiban
    dark = zongshu - light
    # 减去每个洞
    for hang, lie in holes:
        is_light = (hang + lie) % 2 == 1
        if is_light:
            light -= 1
        else:
            dark -= 1
    return light, dark
