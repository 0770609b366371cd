def shuffled(pixels, order):
    if len(order) == 0:
        return []
    half = len(order) // 2
    if half == 0:
        return [pixels[order[0]]]
    return shuffled(pixels, order[:half]) + shuffled(pixels, order[half:])
