def leaper_moves(a, b):
    moves = [(a,b), (a,-b), (-a,b), (-a,-b),
             (b,a), (b,-a), (-b,a), (-b,a)]
    different = []
    for m in moves:
        if m not in different:
            different.append(m)
    return different
