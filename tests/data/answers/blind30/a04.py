def inverse(order):
    result = []
    # go through every place
    for i in range(len(order)):
        number = order[len(order) - 1 - i]
        result.append(number)
    # this is the new order
    return result
