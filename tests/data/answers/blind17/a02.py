def grid_from_zero(path, rows, cols):
    grid = []
    for r in range(rows):
        line = []
        for c in range(cols):
            if (r, c) in path:
                line.append(path.index((r, c)))
            else:
                line.append(-1)
        grid.append(line)
    return grid
