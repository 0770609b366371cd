def shuffled(pixels, order):
    result = list(pixels)
    for k in range(len(order)):
        result[order[k]] = pixels[k]
    return result
