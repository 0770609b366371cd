def count_latin(table):
    n = len(table)
    found = False
    for r in range(n):
        for c in range(n):
            if not found:
                if table[r][c] == 0:
                    found = True
                    row = r
                    col = c
    if found:
        total = 0
        for digit in range(1, n + 1):
            if digit not in table[row]:
                ok = True
                for line in table:
                    if line[col] == digit:
                        ok = False
                if ok:
                    table[row][col] = digit
                    total += count_latin(table)
                    table[row][col] = 0
        return total
    else:
        return 1
