def leaper_moves(a, b):
    moves = [(a, b), (b, a)]
    for dr, dc in [(a, b), (b, a)]:
        for down in [1, -1]:
            for across in [1, -1]:
                move = (dr * down, dc * across)
                if move not in moves:
                    moves.append(move)
    return moves
