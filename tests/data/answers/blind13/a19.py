def tied_squares(rated):
    best = 9
    tied = []
    for square, acc in rated:
        if acc < best:
            best = acc
        if acc == best:
            tied.append(square)
    return tied
