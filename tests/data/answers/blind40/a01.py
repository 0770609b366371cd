def lowest_number(rated):
    first = rated[0][1]
    lowest = first
    for square, number in rated:
        if number < first:
            lowest = number
    return lowest


def tied_squares(rated):
    if len(rated) == 0:
        return []
    lowest = lowest_number(rated)
    tied = []
    for square, number in rated:
        if number == lowest:
            tied.append(square)
    return tied
