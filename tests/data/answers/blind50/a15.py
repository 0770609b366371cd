def can_cut(side):
    return side - 6 >= 6


def cut_side(side):
    parts = []
    while can_cut(side):
        parts.append(6)
        side -= 6
    return parts + [side]
