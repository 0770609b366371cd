def shuffled(pixels, order):
    n = len(order)
    result = [0] * n
    i = 0
    while i < n:
        source = order[i]
        i = i + 1
        result[i] = pixels[source]
    return result
