def tied_squares(rated):
    lowest = 9
    tied = []
    for square, acc in rated:
        if acc < lowest:
            lowest = acc
            tied.append(square)
        elif acc == lowest:
            tied.append(square)
    return tied
