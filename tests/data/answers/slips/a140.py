def shuffled(pixels, order):
    result = list(pixels)
    for place, source in enumerate(order):
        old = list(result)
        result[place] = old[source]
    return result
