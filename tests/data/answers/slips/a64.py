def tied_squares(rated):
    # a knight has at most 8 moves
    lowest = 9
    tied = []
    for pair in rated:
        # take the pair apart
        square = pair[0]
        access = pair[1]
        # is this a new record?
        is_lower = access < lowest
        if is_lower:
            lowest = access
        # keep it if it matches the record
        is_equal = access == lowest
        if is_equal:
            tied.append(square)
    return tied
