def tied_squares(rated):
    lowest = 9
    found = []
    for square, access in rated:
        if access < lowest:
            lowest = access
            found = [square]
        if access == lowest:
            found.append(square)
    return found
