def to_path(grid):
    cells = sorted((n, r, c) for r, line in enumerate(grid) for c, n in enumerate(line))
    return [cell[1:] for cell in cells]
