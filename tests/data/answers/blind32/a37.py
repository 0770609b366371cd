def closed_numberings(cycles, rows, cols):
    n = rows * cols
    total = 0
    i = 1
    while i < n:
        total = total + 2 * cycles
        i = i + 1
    return total
