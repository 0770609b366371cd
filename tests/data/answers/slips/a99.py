def tied_squares(rated):
    if len(rated) == 0:
        return []
    tied = []
    lowest = rated[0][1]
    for square, access in rated:
        is_lower = False
        if access < lowest:
            is_lower = True
        if is_lower == True:
            lowest = access
        if access == lowest:
            tied.append(square)
    return tied
