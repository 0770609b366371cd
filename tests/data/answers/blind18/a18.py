def tied_squares(rated):
    low = 100
    ties = []
    for sq, acc in rated:
        if acc < low:
            low = acc
            ties.append(sq)
        elif acc == low:
            ties.append(sq)
    return ties
