def first_empty(table):
    for r in range(len(table)):
        for c in range(len(table)):
            if table[r][c] == 0:
                return (r, c)
    return None


def fits(table, r, c, digit):
    column = [line[c] for line in table]
    return digit not in table[r] and digit not in column


def count_latin(table):
    spot = first_empty(table)
    if spot is None:
        return 1
    r, c = spot
    total = 0
    for digit in range(1, len(table) + 1):
        if fits(table, r, c, digit):
            new = table[:]
            new[r][c] = digit
            total += count_latin(new)
    return total
