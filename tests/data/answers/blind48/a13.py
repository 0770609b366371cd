def free_squares(grid, square):
    h = [2, 1, -1, -2, -2, -1, 1, 2]
    v = [-1, -2, -2, -1, 1, 2, 2, 1]
    f = []
    for a, b in zip(v, h):
        r, c = square[0] + a, square[1] + b
        if 0 <= r < 8 and 0 <= c < 8 and grid[r][c] == 0:
            f.append((r, c))
    return f
