def inverse(order):
    result = order
    for place, source in enumerate(order):
        result[source] = place
    return result
