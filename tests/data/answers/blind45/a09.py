def count_empty(grid):
    count = 0
    i = 0
    j = 0
    while i < len(grid):
        while j < len(grid[i]):
            if grid[i][j] == 0:
                count = count + 1
            j = j + 1
        i = i + 1
    return count
