def closed_numberings(cycles, rows, cols):
    c, r, k = cycles, rows, cols
    n = r * c
    return 2 * n * c
