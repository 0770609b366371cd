def tightest(table):
    positive_numbers = []
    for line in table:
        for accessibility in line:
            if accessibility > 0:
                positive_numbers.append(accessibility)
        lowest_number = min(positive_numbers)
    tightest_squares = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            if table[row][col] == lowest_number:
                tightest_squares.append((row, col))
    return tightest_squares
