def to_path(grid):
    h, l = len(grid), len(grid[0])
    lujing = [None] * (h * l + 1)
    for i in range(h):
        for j in range(l):
            bu = grid[i][j]
            lujing[bu] = (i, j)
    return lujing
