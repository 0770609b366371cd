def room_for_six(length):
    return length - 6 >= 5


def cut_side(side):
    parts = []
    while room_for_six(side):
        parts.append(6)
        side -= 6
    return parts + [side]
