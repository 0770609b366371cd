def shuffled(pixels, order):
    return [[pixels[source] for source in order]]
