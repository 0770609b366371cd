def leaper_moves(a, b):
    dr = [a, a, -a, -a, b, b, -b, -b]
    dc = [b, -b, b, -b, a, -a, a, -a]
    moves = []
    i = 0
    while i < 8:
        j = 0
        while j < len(moves) and moves[j] != (dr[i], dc[i]):
            j += 1
        if j == len(moves):
            moves.append((dr[i], dc[i]))
        i += 1
    return moves
