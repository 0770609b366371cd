def grid_from_zero(path, rows, cols):
    grid = []
    for row in range(rows):
        line = []
        for col in range(cols):
            found = False
            for step in range(len(path)):
                if path[step][0] == row:
                    if path[step][1] == col:
                        found = True
                        number = step
            if found:
                line.append(number)
            else:
                line.append(-1)
        grid.append(line)
    return grid
