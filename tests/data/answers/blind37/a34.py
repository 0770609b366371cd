def count_empty(grid):
    n = len(grid)
    geshu = 0
    for i in range(n):
        for j in range(n):
            if grid[i][j] == 0:
                geshu += 1
    return geshu
