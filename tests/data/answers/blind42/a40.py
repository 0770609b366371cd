def inverse(order):
    place_of = {}
    place = 0
    for source in order:
        place += 1
        place_of[source] = place
    return [place_of[source] for source in range(len(order))]
