def inverse(order):
    return [place for value, place in sorted(zip(order, range(len(order))))]
