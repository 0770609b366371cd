def cut_side(side):
    n = side // 6
    rest = side % 6
    if rest >= 1 and rest <= 4:
        n = n - 1
        rest = rest + 6
    parts = []
    i = 0
    while i < n:
        parts.append(6)
        i = i + 1
    parts.append(rest)
    return parts
