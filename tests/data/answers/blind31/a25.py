def free_squares(grid, square):
    h = [2, 1, -1, -2, -2, -1, 1, 2]
    v = [-1, -2, -2, -1, 1, 2, 2, 1]
    a = []
    k = 0
    while k < 7:
        i = square[0] + v[k]
        j = square[1] + h[k]
        if i >= 0 and i <= 7 and j >= 0 and j <= 7:
            if grid[i][j] == 0:
                a.append((i, j))
        k += 1
    return a
