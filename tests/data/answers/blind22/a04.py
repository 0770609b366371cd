def leaper_moves(a, b):
    if a == 0:
        return [(b, 0), (0, b), (-b, 0), (0, -b)]
    if a == b:
        return [(a, a), (a, -a), (-a, a), (-a, -a)]
    return [(a, b), (a, -b), (-a, b), (-a, -b),
            (b, a), (b, -a), (-b, a), (-b, -a)]
