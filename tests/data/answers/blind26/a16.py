def nearest_first(points):
    stops = list(points)

    def gap(p, q):
        return (p[0] - q[0]) * 2 + (p[1] - q[1]) * 2

    for slot in range(1, len(stops)):
        for rival in range(slot + 1, len(stops)):
            if gap(stops[rival], stops[slot - 1]) < gap(stops[slot], stops[slot - 1]):
                stops[slot], stops[rival] = stops[rival], stops[slot]
    return stops
