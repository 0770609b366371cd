def count_latin(table):
    n = len(table)

    def go(k):
        if k == n * n:
            return 1
        r = k // n
        c = k % n
        if table[r][c] != 0:
            return go(k + 1)
        total = 0
        column = [table[i][c] for i in range(r)]
        for d in range(1, n + 1):
            if d not in table[r] and d not in column:
                table[r][c] = d
                total += go(k + 1)
                table[r][c] = 0
        return total

    return go(0)
