def is_closed(tour):
    r1, c1 = tour[0]
    r2, c2 = tour[-1]
    distance = abs(r1 - r2) + abs(c1 - c2)
    return distance == 3
