def tightest(table):
    positive_numbers = []
    for line in table:
        numbers_of_line = list(line)
        if 0 in numbers_of_line:
            numbers_of_line.remove(0)
        positive_numbers += numbers_of_line
    lowest_number = min(positive_numbers)
    tightest_squares = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            keep = table[row][col] == lowest_number
            if keep:
                tightest_squares.append((row, col))
    return tightest_squares
