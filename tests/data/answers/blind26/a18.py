def colour_counts(rows, cols, holes):
    area = rows * cols
    white = round(area / 2)
    tally = [white, area - white]
    for hole in holes:
        tally[sum(hole) % 2] -= 1
    return tuple(tally)
