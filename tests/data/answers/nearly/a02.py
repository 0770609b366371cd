def to_path(grid):
    return [(r,l.index(s)) for s in range(1,65) for r,l in enumerate(grid) if s in l]
