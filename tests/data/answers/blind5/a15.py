def tied_squares(rated):
    smallest = rated[0][1]
    for pair in rated:
        if pair[1] < smallest:
            smallest = pair[1]
    ties = []
    for pair in rated:
        if pair[1] == smallest:
            ties.append(pair[0])
    return ties
