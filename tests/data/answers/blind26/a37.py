def to_path(grid):
    where = {}
    for y, line in enumerate(grid):
        for x, number in enumerate(line):
            where[str(number)] = (y, x)
    return [where[label] for label in sorted(where)]
