def leaper_moves(a, b):
    moves = {}
    for _ in range(4):
        a, b = -b, a
        moves[a, b] = moves[b, a] = True
    return [*moves]
