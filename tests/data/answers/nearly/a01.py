def count_empty(grid):
    return sum(x not in range(1,65) for l in grid for x in l)
