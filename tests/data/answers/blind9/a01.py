def count_empty(grid):
    for line in grid:
        zeros = 0
        for number in line:
            if number == 0:
                zeros = zeros + 1
    return zeros
