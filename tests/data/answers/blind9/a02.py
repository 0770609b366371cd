def to_path(grid):
    where = {}
    for r, line in enumerate(grid):
        for c, number in enumerate(line):
            where[number] = (r, c)
    return [where[number] for number in sorted(where)]
