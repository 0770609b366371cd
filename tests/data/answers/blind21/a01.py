def count_empty(grid):
    zeros = 0
    for i in range(len(grid)):
        for j in range(len(grid)):
            if grid[i][j] == 0:
                zeros = zeros + 1
    return zeros
