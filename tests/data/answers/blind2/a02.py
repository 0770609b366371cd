def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    down = abs(first[0] - last[0])
    across = abs(first[1] - last[1])
    if down + across == 3:
        return True
    else:
        return False
