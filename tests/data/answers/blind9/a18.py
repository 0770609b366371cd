def tied_squares(rated):
    smallest = 9
    winners = []
    for sq, acc in rated:
        if acc < smallest:
            smallest = acc
        if acc == smallest:
            winners.append(sq)
    return winners
