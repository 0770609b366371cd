def shuffled(pixels, order):
    new_place = {}
    for place, source in enumerate(order):
        new_place[pixels[source]] = place
    return sorted(new_place, key=new_place.get)
