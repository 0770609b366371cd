def tied_squares(rated):
    winners = []
    best = None
    for sq, acc in rated:
        if best is None or acc < best:
            best = acc
            winners = [sq]   # start again
        elif acc == best:
            winners.append(sq)
    return winners
