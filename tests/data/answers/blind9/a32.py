def closed_numberings(cycles, rows, cols):
    starts = rows * cols
    forwards = cycles * starts
    backwards = forwards
    return forwards + backwards
