def is_knight_move(a, b):
    down = abs(a[0] - b[0])
    across = abs(a[1] - b[1])
    return (down, across) in [(1, 2), (2, 1)]


def is_closed(tour):
    if len(tour) < 2:
        return False
    first = tour[1]
    last = tour[-1]
    if is_knight_move(last, first):
        return True
    else:
        return False
