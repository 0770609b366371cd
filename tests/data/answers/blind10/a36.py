def leaper_moves(a, b):
    if a == 0 or b == 0:
        d = a + b
        return [(d, 0), (0, d), (-d, 0), (0, -d)]
    return [(a, b), (a, -b), (-a, b), (-a, -b),
            (b, a), (b, -a), (-b, a), (-b, -a)]
