def tied_squares(pairs):
    for doors in range(8):
        winners = [p[0] for p in pairs if p[1] == doors]
        if len(winners) > 0:
            return winners
    return []
