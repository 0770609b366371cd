def closed_numberings(cycles, rows, cols):
    n = rows * cols
    return 2 * n * cycles
