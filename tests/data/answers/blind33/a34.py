def above_zero(line):
    numbers = []
    for number in line:
        if number > 0:
            numbers.append(number)
    return numbers


def tightest(table):
    positive = []
    for line in table:
        positive += above_zero(line)
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table)):
            keep = table[row][col] == lowest
            if keep:
                found.append((row, col))
    return found
