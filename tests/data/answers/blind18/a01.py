def count_empty(grid):
    empties = 0
    for row in grid:
        if 0 in row:
            empties = empties + 1
    return empties
