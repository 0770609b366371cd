def leaper_moves(a, b):
    moves = []
    for x in [a, -a]:
        for y in [b, -b]:
            if (x, y) not in moves:
                moves.append((x, y))
            elif (y, x) not in moves:
                moves.append((y, x))
    return moves
