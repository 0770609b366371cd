def count_empty(grid):
    if len(grid) == 0:
        return 0
    size = len(grid) * len(grid[0])
    started = False
    last_step = 0
    for line in grid:
        for number in line:
            if number > last_step:
                last_step = number
                started = True
    if started == False:
        return size
    return size - last_step
