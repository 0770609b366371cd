def count_empty(grid):
    n = len(grid)
    count = 0
    i = 0
    while i < n:
        j = 0
        while j < n:
            isEmpty = grid[i][j] == 0
            if isEmpty == True:
                count = count + 1
            j = j + 1
        i = i + 1
    return count
