def leaper_moves(a, b):
    zoufa = []
    hang, lie = a, b
    for ci in range(4):
        if (hang, lie) not in zoufa:
            zoufa.append((hang, lie))
        hang, lie = lie, -hang
    return zoufa
