def tied_squares(rated):
    low = 9
    tied = []
    for sq, n in rated:
        if n < low:
            low = n
            tied.append(sq)
        elif n == low:
            tied.append(sq)
    return tied
