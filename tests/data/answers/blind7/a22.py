def count_latin(table):
    n = len(table)
    for i in range(n):
        if 0 in table[i]:
            j = table[i].index(0)
            column = [line[j] for line in table]
            ways = 0
            for d in range(1, n + 1):
                if d not in table[i] and d not in column:
                    t2 = [list(line) for line in table]
                    t2[i][j] = d
                    ways += count_latin(t2)
            return ways
    return 1
