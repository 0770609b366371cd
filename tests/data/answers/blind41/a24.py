def numberings_of_one_cycle(rows, cols):
    starts = rows * cols
    directions = 2
    return starts * directions


def closed_numberings(cycles, rows, cols):
    return cycles * numberings_of_one_cycle(rows, cols)
