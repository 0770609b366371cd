def tied_squares(rated):
    lowest = 9
    tied = []
    for square, n in rated:
        if n < lowest:
            lowest = n
        if n == lowest:
            tied.append(square)
    return tied
