def leaper_moves(a, b):
    moves = set()
    for s in (1, -1):
        for t in (1, -1):
            moves.add((s * a, t * b))
            moves.add((s * b, t * a))
        return list(moves)
