def leaper_moves(a, b):
    return [(x, y) for x in range(-7, 8) for y in range(-7, 8) if sorted([abs(x), abs(y)]) == sorted([a, b])]
