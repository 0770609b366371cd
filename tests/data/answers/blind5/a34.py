def leaper_moves(a, b):
    if a == 0 or b == 0:
        n = a + b
        return [(n, 0), (0, n), (-n, 0), (0, -n)]
    return [(a, b), (a, -b), (-a, b), (-a, -b),
            (b, a), (b, -a), (-b, a), (-b, -a)]
