counts = []


def closed_numberings(cycles, rows, cols):
    # each square can be the start, and there are two directions
    for square in range(rows * cols):
        counts.append(2 * cycles)
    return sum(counts)
