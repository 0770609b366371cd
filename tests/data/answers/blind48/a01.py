def cut_side(side):
    small = False
    if side <= 10:
        small = True
    if small == True:
        return [side]
    parts = []
    while side >= 6:
        parts.append(6)
        side -= 6
    if side == 0:
        return parts
    # the rest joins the last six
    parts[-1] = parts[-1] + side
    return parts
