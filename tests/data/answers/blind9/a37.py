def leaper_moves(a, b):
    moves = set()
    move = (a, b)
    for turn in range(4):
        move = (move[1], -move[0])
        moves.add(move)
        moves.add((move[1], move[0]))
    return list(moves)
