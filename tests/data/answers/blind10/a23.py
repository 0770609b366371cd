def count_latin(table):
    n = len(table)
    for i in range(n):
        for j in range(n):
            if table[i][j] == 0:
                column = [line[j] for line in table]
                ways = 0
                for d in range(1, n + 1):
                    if d not in table[i] and d not in column:
                        t2 = [line[:] for line in table]
                        t2[i][j] = d
                        ways = ways + count_latin(t2)
                return ways
    return 1  # nothing empty
