def both_ways(n):
    if n == 0:
        return [0]
    return [n, -n]


def leaper_moves(a, b):
    moves = []
    for down in both_ways(a):
        for across in both_ways(b):
            moves.append((down, across))
    return moves
