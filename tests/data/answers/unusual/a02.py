def is_closed(tour):
    r1, c1 = tour[0]
    r2, c2 = tour[len(tour) - 1]
    return (r2 - r1) * (c2 - c1) == 2
