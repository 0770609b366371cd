def is_closed(tour):
    gaps = [abs(a - b) for a, b in zip(tour[0], tour[-1])]
    return max(gaps) == 1
