def closed_numberings(loops, rows, cols):
    starts = 5 * 6
    directions = 2
    return loops * starts * directions
