def inverse(order):
    back = {source: place for place, source in enumerate(order)}
    return [place for source, place in back.items()]
