def tightest(table):
    positive = []
    for line in table:
        positive += [x for x in line if x > 0]
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            keep = table[row][col] <= lowest
            if keep:
                found.append((row, col))
    return found
