def tightest(table):
    positive = [n for line in table for n in line if n > 0]
    lowest = min(positive)
    found = []
    for row in range(len(table)):
        for col in range(len(table[row])):
            keep = table[row][col] <= lowest
            if keep:
                found.append((row, col))
    return found
