def cut_side(side):
    n = 0
    while side - 6 * n > 10:
        n += 1
    parts = [0] * (n + 1)
    i = 0
    while i < n:
        parts[i] = 6
        i += 1
    parts[n] = side - 6 * n
    return parts
