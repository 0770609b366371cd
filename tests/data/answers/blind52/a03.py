def shuffled(pixels, order):
    r = list(pixels)
    for i, s in enumerate(order):
        r[i] = pixels[s] if s > i else r[s]
    return r
