def free_squares(grid, square):
    shuiping = [2, 1, -1, -2, -2, -1, 1, 2]
    chuizhi = [-1, -2, -2, -1, 1, 2, 2, 1]
    jieguo = []
    for k in range(8):
        hang = square[0] + chuizhi[k]
        lie = square[1] + shuiping[k]
        # 先判断是否在棋盘里
        if 0 < hang < 8 and 0 < lie < 8:
            # 0表示空格
            if grid[hang][lie] == 0:
                jieguo.append((hang, lie))
    return jieguo
