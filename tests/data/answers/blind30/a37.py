def tightest(table):
    a = []
    i = 0
    while i < len(table):
        j = 0
        while j < len(table[i]):
            if table[i][j] > 0:
                a.append(table[i][j])
            j += 1
        i += 1
    m = min(a)
    found = []
    i = 0
    while i < len(table):
        j = 0
        while j < len(table[i]):
            if table[i][j] <= m:
                found.append((i, j))
            j += 1
        i += 1
    return found
