def inverse(order):
    pairs = []
    i = 0
    while i < len(order):
        pairs.append([order[i], i])
        i = i + 1
    pairs.sort()
    return [p[1] for p in pairs]
