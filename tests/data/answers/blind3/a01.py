def is_closed(tour):
    if len(tour) < 2:
        return False
    first = tour[1]
    last = tour[-1]
    return abs(first[0] - last[0]) * abs(first[1] - last[1]) == 2
