def count_latin(table):
    n = len(table)
    # look for the first empty square
    for row in range(n):
        for col in range(n):
            if table[row][col] == 0:
                # digits in this row and this column
                taken = []
                for k in range(n):
                    taken.append(table[row][k])
                    taken.append(table[k][col])
                total = 0
                for digit in range(1, n + 1):
                    if digit not in taken:
                        table[row][col] = digit
                        total += count_latin(table)
                return total
    # the table is full
    return 1
