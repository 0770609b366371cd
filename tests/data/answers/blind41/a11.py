def is_leap(dr, dc, a, b):
    return abs(dr) in (a, b) and abs(dc) in (a, b)


def leaper_moves(a, b):
    far = max(a, b)
    moves = []
    for dr in range(-far, far + 1):
        for dc in range(-far, far + 1):
            if is_leap(dr, dc, a, b):
                moves.append((dr, dc))
    return moves
