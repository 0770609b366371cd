def tied_squares(rated):
    best = []
    lowest = 9
    for square, acc in rated:
        if acc < lowest:
            lowest = acc
        if acc == lowest:
            best.append(square)
    return best
