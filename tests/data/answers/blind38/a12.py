def closed_numberings(cycles, rows, cols):
    total = 0
    for row in range(rows):
        for col in range(cols):
            total += 2 * cycles  # start here, and go either way round
    return total
