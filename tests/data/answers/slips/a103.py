def inverse(order):
    d = {v: i for i, v in enumerate(order)}
    return d
