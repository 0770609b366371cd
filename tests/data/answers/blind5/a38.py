def inverse(order):
    return sorted(range(len(order)), key=lambda i: order[i])
