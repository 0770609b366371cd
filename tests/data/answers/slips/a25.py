def cut_side(side):
    n = (side - 5) // 6
    p = [6 * n]
    return p + [side - 6 * n]
