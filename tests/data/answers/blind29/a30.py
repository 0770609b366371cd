def is_closed(tour):
    return all(a == b for a, b in zip(tour[0], tour[-1]))
