def closed_numberings(cycles, rows, cols):
    zong = cycles
    for h in range(rows):
        for l in range(cols):
            zong += 2 * cycles
    return zong
