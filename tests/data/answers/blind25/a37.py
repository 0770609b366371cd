def count_latin(table):
    n = len(table)
    for i in range(n):
        for j in range(n):
            if table[i][j] == 0:
                ways = 0
                column = [line[j] for line in table]
                for d in range(1, n+1):
                    if d not in table[i] and d not in column:
                        table[i][j] = d
                        ways += count_latin(table)
                        table[i][j] = 0
                return ways
    return 1   # no zeros left!
