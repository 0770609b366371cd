def count_empty(grid):
    return sum(str(row).count("0") for row in grid)
