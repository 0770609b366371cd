def other_way_round(cycle, start):
    place = cycle.index(start)
    result = []
    for i in range(place + 1):
        result.append(cycle[place - i])
    for i in range(len(cycle) - 1, place):
        result.append(cycle[i])
    return result
