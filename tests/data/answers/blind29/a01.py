def classic_grid(rows, cols, x, y):
    yidong_x = [2, 1, -1, -2, -2, -1, 1, 2]
    yidong_y = [1, 2, 2, 1, -1, -2, -2, -1]
    qipan = [[-1] * cols for _ in range(rows)]

    def solve(x, y, bushu):
        if bushu == rows * cols:
            return True
        for k in range(8):
            xin_x, xin_y = x + yidong_x[k], y + yidong_y[k]
            zai_limian = 0 <= xin_x < rows and 0 <= xin_y < cols
            if zai_limian and qipan[xin_x][xin_y] == -1:
                qipan[xin_x][xin_y] = bushu
                if solve(xin_x, xin_y, bushu + 1):
                    return True
                qipan[xin_x][xin_y] = -1
        return False

    qipan[x][y] = 0
    solve(x, y, 1)
    return qipan
