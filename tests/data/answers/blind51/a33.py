def closed_numberings(cycles, rows, cols):
    has_cycles = True
    if cycles == 0:
        has_cycles = False
    if has_cycles == False:
        return 0
    starts = rows * cols
    one_way = cycles * starts
    return one_way + one_way
