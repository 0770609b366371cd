def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    down = abs(first[0] - last[0])
    across = abs(first[1] - last[1])
    closed = False
    if down + across == 3:
        if down == 1 or 2:
            closed = True
    return closed
