def tightest(table):
    lowest = min(number for line in table for number in line if number > 0)
    return [
        (row, col)
        for row, line in enumerate(table)
        for col in range(len(table))
        if line[col] == lowest
    ]
