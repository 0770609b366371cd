def tightest(table):
    places = {}
    for i, strip in enumerate(table):
        for j, n in enumerate(strip):
            if n not in places:
                places[n] = []
            places[n].append((i, j))
    values = sorted(places)
    return places[values[1]]
