def cut_side(side):
    parts = []
    left = side
    while left - 6 >= 5:
        left = left - 6
        parts.append(6)
    return parts
