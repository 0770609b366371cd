def closed_numberings(loops, rows, cols):
    total = 0
    for direction in ("forwards", "backwards"):
        for row in range(rows):
            total += loops * cols
    return total
