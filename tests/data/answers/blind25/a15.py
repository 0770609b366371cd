def tied_squares(rated):
    lowest = 9
    tied = []
    for square, number in rated:
        if number < lowest:
            lowest = number
        if number == lowest:
            tied.append(square)
    return tied
