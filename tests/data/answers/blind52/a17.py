def numberings_of_one(rows, cols):
    starts = rows * cols
    return starts * 2


def closed_numberings(cycles, rows, cols):
    each = numberings_of_one(rows, cols)
    total = cycles * each
    return each
