def first_empty(table):
    for row in range(len(table)):
        for col in range(len(table)):
            if table[row][col] == 0:
                return (row, col)
    return None


def fits(table, row, col, digit):
    for k in range(len(table)):
        if table[row][k] == digit or table[k][col] == digit:
            return False
    return True


def count_latin(table):
    square = first_empty(table)
    if square is None:
        return 1
    row, col = square
    total = 0
    for digit in range(1, len(table) + 1):
        if fits(table, row, col, digit):
            table[row][col] = digit
            total += count_latin(table)
            table[row][col] = 0
    return total
