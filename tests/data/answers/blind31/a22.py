def tied_squares(rated):
    lowest = 9  # no accessibility is this high
    tied = []
    for square, access in rated:
        if access < lowest:
            # a new best
            lowest = access
            tied.append(square)
        elif access == lowest:
            # a tie
            tied.append(square)
    return tied
