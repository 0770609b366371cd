def tightest(table):
    lowest = -1
    i = 0
    while i < len(table):
        j = 0
        while j < len(table[i]):
            if table[i][j] > 0 and (lowest == -1 or table[i][j] < lowest):
                lowest = table[i][j]
            j += 1
        i += 1
    found = []
    i = 0
    while i < len(table):
        j = 0
        while j < len(table[i]):
            if table[i][j] == lowest:
                found.append((i, j))
            j += 1
        i += 1
    return found
