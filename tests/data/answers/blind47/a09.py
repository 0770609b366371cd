def tightest(table):
    lowest = min([n for line in table for n in line if n > 1])
    return [
        (row, col)
        for row, line in enumerate(table)
        for col, n in enumerate(line)
        if n == lowest
    ]
