def count_empty(grid):
    n = len(grid)
    zeros = 0
    for i in range(n):
        for j in range(n):
            if grid[i][j] == 0:
                zeros = zeros + 1
    return zeros
