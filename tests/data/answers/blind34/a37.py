def count_empty(grid):
    count = 0
    for line in grid:
        if len(line) > 0:
            for number in line:
                empty = False
                if number == 0:
                    empty = True
                if empty:
                    count = count + 1
    return count
