def count_latin(table):
    n = len(table)
    for r in range(n):
        for c in range(n):
            if table[r][c] == 0:
                column = [line[c] for line in table]
                ways = 0
                for d in range(1, n + 1):
                    if d not in table[r] and d not in column:
                        table[r][c] = d
                        ways += count_latin(table)
                        table[r][c] = 0
                return ways
    # nothing empty, so this is one way
    return 1
