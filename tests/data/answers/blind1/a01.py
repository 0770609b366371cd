def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    down = last[0] - first[0]
    across = last[1] - first[1]
    if (down == 1 and across == 2) or (down == 2 and across == 1):
        return True
    else:
        return False
