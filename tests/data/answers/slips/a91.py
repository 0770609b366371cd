def place_of(value, order):
    place = 1
    while place < len(order):
        if order[place] == value:
            return place
        place += 1


def inverse(order):
    result = []
    for value in range(len(order)):
        result.append(place_of(value, order))
    return result
