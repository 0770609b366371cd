def shuffled(pixels, order):
    old = r = list(pixels)
    for i, j in enumerate(order):
        r[i] = old[j]
    return r
