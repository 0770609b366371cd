def shuffled(pixels, order):
    jg = list(pixels)
    n = len(order)
    for i in range(1, n):
        y = order[i]
        jg[i] = pixels[y]
    return jg
