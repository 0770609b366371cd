def cut_side(side):
    if side <= 10:
        return [side]
    pieces = [6] * (side // 6)
    pieces[-1] += side % 6
    return pieces
