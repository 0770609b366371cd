def inverse(order):
    pairs = [(source, place) for place, source in enumerate(order)]
    sorted(pairs)
    return [place for source, place in pairs]
