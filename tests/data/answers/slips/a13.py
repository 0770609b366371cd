def fits(table, row, col, digit):
    column = table[:][col]
    return digit not in table[row] and digit not in column


def count_latin(table):
    n = len(table)
    for row in range(n):
        for col in range(n):
            if table[row][col] == 0:
                total = 0
                for digit in range(1, n + 1):
                    if fits(table, row, col, digit):
                        table[row][col] = digit
                        total += count_latin(table)
                        table[row][col] = 0
                return total
    return 1
