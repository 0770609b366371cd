def tied_squares(rated):
    smallest = 100
    winners = []
    for sq, acc in rated:
        if acc < smallest:
            smallest = acc
            winners.append(sq)
        elif acc == smallest:
            winners.append(sq)
    return winners
