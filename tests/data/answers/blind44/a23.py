def with_signs(x, y):
    return [(x, y), (x, -y), (-x, y), (-x, -y)]


def leaper_moves(a, b):
    moves = with_signs(a, b) + with_signs(b, a)
    set(moves)
    return list(moves)
