def is_closed(tour):
    r1, c1 = tour[0]
    r2, c2 = tour[-1]
    # 1*2 or 2*1
    if abs(r2 - r1) * (c2 - c1) == 2:
        return True
    else:
        return False
