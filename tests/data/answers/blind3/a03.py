def to_path(grid):
    cells = [(n, r, c) for r, line in enumerate(grid) for c, n in enumerate(line)]
    cells.sort()
    return [cell[1:] for cell in cells]
