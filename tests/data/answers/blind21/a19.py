def tied_squares(rated):
    best = 9
    tied = []
    for square, n in rated:
        if n < best:
            best = n
        if n == best:
            tied.append(square)
    return tied
