def count_latin(table):
    n = len(table)
    empty = []
    i = 0
    while i < n * n:
        if table[i // n][i % n] == 0:
            empty.append(i)
        i += 1
    if len(empty) == 0:
        return 0  # nothing to fill

    def fill(k):
        if k == len(empty):
            return 1
        r = empty[k] // n
        c = empty[k] % n
        count = 0
        d = 1
        while d <= n:
            j = 0
            while j < n and table[r][j] != d and table[j][c] != d:
                j += 1
            if j == n:
                table[r][c] = d
                count += fill(k + 1)
                table[r][c] = 0
            d += 1
        return count

    return fill(0)
