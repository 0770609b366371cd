def inverse(order):
    result = []
    found = False
    for value in range(len(order)):
        for place in range(len(order)):
            if not found:
                if order[place] == value:
                    result.append(place)
                    found = True
    return result
