def tied_squares(rated):
    best = 100
    tied = []
    for square, acc in rated:
        if acc < best:
            best = acc
        if acc == best:
            tied.append(square)
    return tied
