def tied_squares(rated):
    for doors in range(1, 9):
        matches = [item[0] for item in rated if item[1] == doors]
        if len(matches) > 0:
            return matches
    return []
