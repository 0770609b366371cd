def inverse(order):
    result = order
    for place in range(len(order)):
        source = order[place]
        result[source] = place
    return result
