def tied_squares(rated):
    if not rated:
        return []
    lowest = min(a for s, a in rated)
    found = []
    for i in range(len(rated)):
        if rated[1][i] == lowest:
            found.append(rated[i][0])
    return found
