def cut_side(side):
    parts = []
    last_sizes = [5, 6, 7, 8, 9]
    while side > 6 and side not in last_sizes:
        parts.append(6)
        side -= 6
    return parts + [side]
