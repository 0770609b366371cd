def free_squares(grid, square):
    h = [2, 1, -1, -2, -2, -1, 1, 2]
    v = [-1, -2, -2, -1, 1, 2, 2, 1]
    f = []
    for k in range(8):
        r, c = square[0] + v[k], square[1] + h[k]
        try:
            if grid[r][c] == 0: f.append((r, c))
        except IndexError:
            pass
    return f
