def is_closed(tour):
    r1, c1 = tour[0]
    r2, c2 = tour[len(tour) - 1]
    # pythagoras
    if (r1 - r2) ** 2 + (c1 - c2) ** 2 == 5:
        return True
    else:
        return False
