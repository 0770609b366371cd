parts = []

def cut_side(side):
    while side >= 12:
        parts.append(6)
        side = side - 6
    return parts + [side]
