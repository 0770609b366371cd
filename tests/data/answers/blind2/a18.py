def tied_squares(rated):
    numbers = []
    for pair in rated:
        numbers.append(pair[1])
    smallest = min(numbers)
    return [pair[0] for pair in rated if pair[1] == smallest]
