def count_latin(table):
    n = len(table)

    def fill(pos):
        if pos == n * n:
            return 1
        r = pos // n
        c = pos % n
        if table[r][c] != 0:
            return fill(pos + 1)
        count = 0
        digit = 1
        while digit <= n:
            ok = True
            i = 0
            while i < n and ok == True:
                if table[r][i] == digit or table[i][c] == digit:
                    ok = False
                i = i + 1
            if ok == True:
                table[r][c] = digit
                count = count + fill(pos + 1)
                table[r][c] = 0
            digit = digit + 1
        return count

    return fill(0)
