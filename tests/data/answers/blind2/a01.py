def is_closed(tour):
    gap = complex(*tour[0]) - complex(*tour[-1])
    return 2.1 < abs(gap) < 2.4
