def leaper_moves(a, b):
    moves = [(a, b), (a, -b), (-a, b), (-a, -b)]
    if a != b:
        moves += [(b, a), (b, -a), (-b, a), (-b, -a)]
    return moves
