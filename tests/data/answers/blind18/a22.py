def count_latin(table):
    n = len(table)
    for r in range(n):
        for c in range(n):
            if table[r][c] == 0:
                column = [table[i][c] for i in range(n)]
                ways = 0
                for d in range(1, n + 1):
                    if d not in table[r] and d not in column:
                        t2 = [line[:] for line in table]
                        t2[r][c] = d
                        ways += count_latin(t2)
                return ways
    return 1  # nothing empty
