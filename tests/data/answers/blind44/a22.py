def cut_side(side):
    if side <= 10:
        return [side]
    sixes, rest = divmod(side, 6)
    return [6 for _ in range(sixes - 1)] + [6 + rest]
