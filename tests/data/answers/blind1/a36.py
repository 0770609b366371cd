def leaper_moves(a, b):
    moves = {}
    for quarter in "NESW":
        a, b = -b, a
        moves[a, b] = moves[b, a] = quarter
    return list(moves)
