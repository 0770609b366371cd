def closed_numberings(cycles, rows, cols):
    has_cycles = True
    if cycles == 0:
        has_cycles = False
    if has_cycles == False:
        return 0
    squares = rows * cols
    total = 0
    for start in range(1, squares):
        total = total + cycles  # forwards
        total = total + cycles  # backwards
    return total
