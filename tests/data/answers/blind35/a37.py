def closed_numberings(cycles, rows, cols):
    total = 0
    if cycles > 0:
        for start in range(rows * cols):
            for backwards in [False, True]:
                if not backwards:
                    total = total + cycles
                else:
                    total = total * 2
    return total
