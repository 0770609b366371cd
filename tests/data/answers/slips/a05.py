def tied_squares(rated):
    def lowest(pairs):
        if len(pairs) == 0:
            return 0
        return min(pairs[0][1], lowest(pairs[1:]))

    best = lowest(rated)
    tied = []
    for square, access in rated:
        if access == best:
            tied.append(square)
    return tied
