def is_closed(tour):
    r1, c1 = tour[0]
    r2, c2 = tour[-1]
    down = abs(r1 - r2)
    across = abs(c1 - c2)
    if down == 1 and across == 2:
        return True
    elif down == 2 or across == 1:
        return True
    else:
        return False
