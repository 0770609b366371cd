def tied_squares(rated):
    lowest = 9
    tied = []
    for square, a in rated:
        if a < lowest:
            lowest = a
        if a == lowest:
            tied.append(square)
    return tied
