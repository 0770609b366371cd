def cut_side(side):
    parts = []
    while side >= 10:
        parts.append(6)
        side -= 6
    return parts + [side]
