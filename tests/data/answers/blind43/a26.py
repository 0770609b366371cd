def leaper_moves(a, b):
    return sorted({(x * i, y * j) for x, y in [(a, b), (b, a)] for i in (1, -1) for j in (1, -1)})
