def tied_squares(rated):
    lowest_accessibility = rated[0][1]
    for square, accessibility in rated:
        if accessibility < lowest_accessibility:
            lowest_accessibility = accessibility
    squares_with_lowest = []
    for square, accessibility in rated:
        if accessibility == lowest_accessibility:
            squares_with_lowest.append(square)
    return squares_with_lowest
