def to_path(grid):
    r, c = len(grid), len(grid[0])
    n = r * c
    path = [None] * n
    k = 1
    while k < n:
        i = 0
        while i < r:
            j = 0
            while j < c:
                if grid[i][j] == k:
                    path[k - 1] = (i, j)
                j += 1
            i += 1
        k += 1
    return path
