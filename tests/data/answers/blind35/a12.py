def is_closed(tour):
    gaps = [abs(a - b) for a, b in zip(tour[0], tour[-1])]
    return min(gaps) >= 1 and max(gaps) <= 2
