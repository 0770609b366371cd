def inverse(order):
    place_of = {}
    for place, source in enumerate(order):
        place_of[source] = place
    return [place_of[source] for source in sorted(place_of)]
