def leaper_moves(a, b):
    found = {}
    for turn in range(4):
        found[a, b] = found[b, a] = True
        a, b = -b, a
    return sorted(found, reverse=True)
