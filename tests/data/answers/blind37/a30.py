def tightest(table):
    positive = []
    for line in table:
        for number in line:
            if number > 0:
                positive += [number]
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            keep = False
            if line[col] > 0:
                if line[col] == lowest:
                    keep = True
            if keep:
                found.append((row, col))
    return found
