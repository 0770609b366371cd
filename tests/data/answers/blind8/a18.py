def count_latin(table):
    n = len(table)
    for i in range(n):
        if 0 in table[i]:
            j = table[i].index(0)
            column = [line[j] for line in table]
            answer = 0
            for d in range(1, n + 1):
                if not (d in table[i] or d in column):
                    table2 = [line[:] for line in table]
                    table2[i][j] = d
                    answer += count_latin(table2)
            return answer
    return 1
