def tightest(table):
    access = {}
    for row in range(len(table)):
        for col in range(len(table[row])):
            access[(row, col)] = table[row][col]
    positive = set(access.values()) - {0}
    lowest = min(positive)
    found = []
    for square in access:
        if access[square] <= lowest:
            found.append(square)
    return found
