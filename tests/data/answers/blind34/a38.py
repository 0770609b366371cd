def shuffled(pixels, order):
    old = dict(enumerate(pixels))
    new = {}
    for place, source in enumerate(order):
        new[source] = old[place]
    return [new[k] for k in sorted(new)]
