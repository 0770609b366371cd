def closed_numberings(cycles, rows, cols):
    # each start, and both directions
    return sum(2 * cycles for start in range(1, rows * cols))
