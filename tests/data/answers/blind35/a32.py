def tied_squares(rated):
    n = len(rated)
    lowest = 9
    i = 0
    while i < n:
        if rated[i][1] < lowest:
            lowest = rated[i][1]
        i += 1
    tied = []
    i = 0
    while i < n:
        if rated[i][1] == lowest:
            tied.append(rated[i][0])
        i += 1
    if len(tied) < 2:  # nobody to share with, so no tie
        return []
    return tied
