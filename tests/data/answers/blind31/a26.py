def count_empty(grid):
    count = 0
    for row in range(len(grid)):
        for col in range(len(grid)):
            empty = False
            if grid[row][col] == 0:
                empty = True
            if empty:
                count = count + 1
    return count
