def tightest(table):
    positive = sum(table, [])
    for number in positive:
        if number == 0:
            positive.remove(number)
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            keep = table[row][col] == lowest
            if keep:
                found.append((row, col))
    return found
