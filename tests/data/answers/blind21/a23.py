def count_latin(table):
    n = len(table)
    for r in range(n):
        for c in range(n):
            if table[r][c] == 0:
                ways = 0
                column = [table[i][c] for i in range(n)]
                for d in range(1, n + 1):
                    if d not in table[r] and d not in column:
                        table[r][c] = d
                        ways += count_latin(table)
                        table[r][c] = 0
                return ways
    # no zeros left
    return 1
