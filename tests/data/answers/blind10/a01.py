def to_path(grid):
    where = {}
    for r, line in enumerate(grid):
        for c, number in enumerate(line):
            where[number] = (c, r)
    return [where[n] for n in range(1, len(where) + 1)]
