def count_empty(grid):
    count = 0
    row = 0
    while row < len(grid):
        col = 0
        while col < len(grid):
            if grid[row][col] == 0:
                count += 1
            col += 1
        row += 1
    return count
