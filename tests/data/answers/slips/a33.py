def classic_grid(rows, cols, x, y):
    X = [2, 1, -1, -2, -2, -1, 1, 2]
    Y = [1, 2, 2, 1, -1, -2, -2, -1]
    g = [[-1] * cols for _ in range(rows)]

    def f(x, y, s):
        if s == rows * cols:
            return True
        for k in range(8):
            a, b = x + X[k], y + Y[k]
            if 0 <= a < rows and 0 <= b < cols and g[a][b] == -1:
                g[a][b] = s
                if f(a, b, s + 1):
                    return True
                g[a][b] -= 1
        return False

    g[x][y] = 0
    return g if f(x, y, 1) else None
