def with_signs(x, y):
    found = []
    for dr in (x, -x):
        for dc in (y, -y):
            found.append([dr, dc])
    return found


def leaper_moves(a, b):
    moves = []
    for move in with_signs(a, b) + with_signs(b, a):
        if move not in moves:
            moves.append(move)
    return moves
