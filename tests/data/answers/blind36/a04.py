def leaper_moves(a, b):
    moves = [(a, b), (b, a)]
    for s in [1, -1]:
        for t in [1, -1]:
            for swap in [False, True]:
                if swap:
                    move = (s * b, t * a)
                else:
                    move = (s * a, t * b)
                is_new = True
                for old in moves:
                    if old == move:
                        is_new = False
                if is_new:
                    moves.append(move)
    return moves
