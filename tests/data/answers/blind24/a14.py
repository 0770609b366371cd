def count_latin(table):
    n = len(table)
    for i in range(n):
        for j in range(n):
            if table[i][j] == 0:
                column = [line[j] for line in table]
                ways = 0
                for d in range(1, n + 1):
                    if d not in table[i] and d not in column:
                        table[i][j] = d      # choose
                        ways += count_latin(table)
                        table[i][j] = 0      # undo
                return ways
    return 1
