def count_empty(grid):
    area = len(grid) * len(grid[0])
    used = max(max(grid))
    return area - used
