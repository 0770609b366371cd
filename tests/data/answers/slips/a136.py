def tied_squares(rated):
    lowest = None
    for square, access in rated:
        if access < lowest:
            lowest = access
    return [square for square, access in rated if access == lowest]
