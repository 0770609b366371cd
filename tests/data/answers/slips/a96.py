def is_closed(tour):
    gaps = [a - b for a, b in zip(tour[0], tour[-1])]
    gaps = sorted(gaps)
    gaps = list(map(abs, gaps))
    return gaps == [1, 2]
