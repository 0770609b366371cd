def free_squares(grid, square):
    h = [2, 1, -1, -2, -2, -1, 1, 2]
    v = [-1, -2, -2, -1, 1, 2, 2, 1]
    f = []
    p = [0, 0]
    for k in range(8):
        p[0] = square[0] + v[k]
        p[1] = square[1] + h[k]
        if 0 <= p[0] < 8 and 0 <= p[1] < 8 and grid[p[0]][p[1]] == 0:
            f.append(p)
    return [tuple(q) for q in f]
