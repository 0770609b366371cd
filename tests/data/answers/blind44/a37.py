def gap(a, b):
    difference = a - b
    if difference < 0:
        difference -= difference
    return difference


def is_closed(tour):
    down = gap(tour[-1][0], tour[0][0])
    across = gap(tour[-1][1], tour[0][1])
    return (down == 1 and across == 2) or (down == 2 and across == 1)
