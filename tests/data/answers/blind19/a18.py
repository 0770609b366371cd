def tied_squares(rated):
    best = []
    low = None
    for sq, n in rated:
        if low == None or n < low:
            low = n
            best = [sq]   # start again
        elif n == low:
            best.append(sq)
    return best
