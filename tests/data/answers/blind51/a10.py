def lowest_access(rated):
    lowest = None
    for square, access in rated:
        if lowest is None or access < lowest:
            lowest = access
    return lowest


def tied_squares(rated):
    lowest = lowest_access(rated)
    return [square for square, access in rated if access == lowest]
