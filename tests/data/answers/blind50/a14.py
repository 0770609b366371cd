def tied_squares(rated):
    # nothing to compare
    how_many = len(rated)
    if how_many == 0:
        return []

    # put the pairs into groups by their accessibility
    groups = {}
    for pair in rated:
        square = pair[0]
        access = pair[1]
        so_far = groups.get(access, [])
        groups[access] = so_far + [square]

    # the group with the smallest number is the answer
    lowest = min(groups)
    tied = groups[lowest]
    return tied
