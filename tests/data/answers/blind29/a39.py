def count_empty(grid):
    count = 0
    for row in range(len(grid)):
        for col in range(len(grid)):
            if grid[row][col] == 0:
                count += 1
    return count
