def cut_side(side):
    parts = []
    done = False
    while not done:
        if side >= 5:
            if side <= 10:
                done = True
            else:
                parts.append(6)
                side -= 5
        else:
            done = True
    return parts + [side]
