def free_squares(grid, square):
    h = [2, 1, -1, -2, -2, -1, 1, 2]
    v = [-1, -2, -2, -1, 1, 2, 2, 1]
    jieguo = []
    for k in range(8):
        hang = square[0] + v[k]
        lie = square[1] + h[k]
        if hang >= 0 and hang <= 7 and lie >= 0 and lie <= 7:
            if grid[hang][lie] == 0:
                jieguo.append((hang, lie))
    return jieguo
