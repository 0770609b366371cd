def grid_from_zero(path, rows, cols):
    steps = {}
    for step in range(len(path)):
        steps[path[step]] = step
    grid = []
    for row in range(rows):
        line = []
        for col in range(cols):
            line.append(steps.get((row, col)) or -1)
        grid.append(line)
    return grid
