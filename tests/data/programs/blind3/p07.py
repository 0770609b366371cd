# bai tap: ma di tuan
n = 5
dong = [-2, -2, -1, -1, 1, 1, 2, 2]
cot = [-1, 1, -2, 2, -2, 2, -1, 1]
banco = [[0 for j in range(n + 1)] for i in range(n + 1)]
X = [0] * (n * n + 1)
Y = [0] * (n * n + 1)
ketqua = None


def Try(i):
    k = 0
    while k < 8:
        u = X[i - 1] + dong[k]
        v = Y[i - 1] + cot[k]
        if 1 <= u <= n and 1 <= v <= n and banco[u][v] == 0:
            banco[u][v] = i
            X[i] = u
            Y[i] = v
            if i == n * n:
                ketqua = [hang[:] for hang in banco]
            else:
                Try(i + 1)
            banco[u][v] = 0
        k = k + 1


X[1] = 3
Y[1] = 3
banco[3][3] = 1
Try(2)
if ketqua:
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            print("%3d" % ketqua[i][j], end="")
        print()
else:
    print("Khong co loi giai")
