def inverse(order):
    goes_to = {}
    for place, source in enumerate(order):
        goes_to[source] = place
    return list(goes_to.values())
