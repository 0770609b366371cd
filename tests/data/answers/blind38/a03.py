def count_empty(grid):
    geshu = 0
    for hang in grid:
        for x in hang:
            if x == 0:
                geshu += 1
        return geshu
