def tied_squares(rated):
    lowest = 9
    tied = []
    for square, access in rated:
        if access < lowest:
            lowest = access
            tied.append(square)
        elif access == lowest:
            tied.append(square)
    return tied
