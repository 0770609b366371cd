def grid_from_zero(path, rows, cols):
    grid = []
    i = 0
    while i < rows:
        grid.append([])
        j = 0
        while j <= cols:
            grid[i].append(-1)
            j += 1
        i += 1
    k = 0
    while k < len(path):
        grid[path[k][0]][path[k][1]] = k
        k += 1
    return grid
