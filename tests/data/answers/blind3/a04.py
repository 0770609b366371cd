def grid_from_zero(path, rows, cols):
    steps = {square: i for i, square in enumerate(path)}
    return [[steps.get((r, c)) or -1 for c in range(cols)] for r in range(rows)]
