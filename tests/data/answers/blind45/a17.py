def is_closed(tour):
    # the two ends of the tour
    first = tour[0]
    last = tour[-1]

    # how far apart they are
    row_gap = abs(first[0] - last[0])
    col_gap = abs(first[1] - last[1])
    total_gap = row_gap + col_gap

    # a knight goes 3 squares in all, 1 one way and 2 the other way
    closed = False
    if total_gap == 3:
        if row_gap == 1 or 2:
            closed = True
    return closed
