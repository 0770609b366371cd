def inverse(order):
    pairs = [(value, place) for place, value in enumerate(order)]
    pairs = pairs.sort()
    return [place for value, place in pairs]
