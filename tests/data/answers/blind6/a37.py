def shuffled(pixels, order):
    result = [0] * len(pixels)
    for place, source in enumerate(order):
        result[source] = pixels[place]
    return result
