def leaper_moves(a, b):
    if a == 0 or b == 0:
        n = a + b
        return [(n, 0), (0, n), (-n, 0), (0, -n)]
    moves = []
    for s in [1, -1]:
        for t in [1, -1]:
            moves.append((s * a, t * b))
            moves.append((s * b, t * a))
    return moves
