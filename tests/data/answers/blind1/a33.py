def closed_numberings(loops, rows, cols):
    squares = rows * cols
    return loops * squares
