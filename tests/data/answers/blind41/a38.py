def tightest(table):
    lowest = [min([n for n in line if n > 0], default=None) for line in table]
    return [
        (row, col)
        for row, line in enumerate(table)
        for col, n in enumerate(line)
        if n == lowest[row]
    ]
