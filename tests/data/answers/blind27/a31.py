def is_closed(squares):
    r1, c1 = squares[0]
    r2, c2 = squares[-1]
    gaps = sorted([abs(r1 - r2), abs(c1 - c2)])
    if gaps[1] == 2 * gaps[0]:
        return True
    else:
        return False
