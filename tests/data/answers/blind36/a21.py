def free_squares(grid, square):
    heng = [2, 1, -1, -2, -2, -1, 1, 2]
    shu = [-1, -2, -2, -1, 1, 2, 2, 1]
    kong = []
    for k in range(8):
        h = square[0] + shu[k]
        l = square[1] + heng[k]
        if h in range(0, 7) and l in range(0, 7):
            if grid[h][l] == 0:
                kong.append((h, l))
    return kong
