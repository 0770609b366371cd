# the count of numberings
total = 0


def closed_numberings(cycles, rows, cols):
    global total
    # a cycle can be started on any square
    starts = rows * cols
    # walked one way
    forwards = cycles * starts
    total = total + forwards
    # and walked the other way
    backwards = cycles * starts
    total = total + backwards
    return total
