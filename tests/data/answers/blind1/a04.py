def to_path(grid):
    cells = []
    for r, line in enumerate(grid):
        cells += zip(line, [r] * len(line), range(len(line)))
    cells.sort()
    return [cell[1:] for cell in cells]
