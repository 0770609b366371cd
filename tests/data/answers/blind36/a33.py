def is_closed(tour):
    first = tour[0]
    last = tour[-1]
    down = abs(first[0] - last[0])
    across = abs(first[1] - last[1])
    closed = False
    if down == 1:
        if across >= 2:
            closed = True
    else:
        if down == 2:
            if across == 1:
                closed = True
    return closed
