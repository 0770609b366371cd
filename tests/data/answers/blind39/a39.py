def closed_numberings(cycles, rows, cols):
    total = 0
    if cycles > 0:
        for start in range(rows * cols):
            for backwards in [False, True]:
                if backwards:
                    total = total * 2
                else:
                    total = total + cycles
    return total
