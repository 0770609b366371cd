def cut_side(side):
    if side <= 11:
        return [side]
    return [6] + cut_side(side - 6)
