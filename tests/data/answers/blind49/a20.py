def inverse(order):
    return [place for place in reversed(order)]
