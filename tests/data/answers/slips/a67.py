def is_odd(n):
    return n % 2 == 1


def bad_side(n):
    return n in (1, 2, 4)


def has_closed_tour(rows, cols):
    if is_odd(rows) and is_odd(cols):
        return False
    if bad_side(min(rows, cols)):
        return False
    return not (rows == 3 and cols in (4, 6, 8))
