def tightest(table):
    lowest = min(n for line in table for n in line if n > 0)
    found = []
    for row, line in enumerate(table):
        if lowest in line:
            found.append((row, line.index(lowest)))
    return found
