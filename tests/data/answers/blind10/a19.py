def tied_squares(rated):
    low = 9
    best = []
    for sq, acc in rated:
        if acc < low:
            low = acc
        if acc == low:
            best.append(sq)
    return best
