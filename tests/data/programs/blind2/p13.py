# Ход конём. Переписано с Паскаля, индексы с 1
n = 5
dx = [0, 2, 1, -1, -2, -2, -1, 1, 2]
dy = [0, 1, 2, 2, 1, -1, -2, -2, -1]
h = [[0] * (n + 1) for i in range(n + 1)]


def poprobovat(i, x, y):
    k = 1
    uspeh = False
    while not uspeh and k < 8:
        u = x + dx[k]
        v = y + dy[k]
        if 1 <= u <= n and 1 <= v <= n and h[u][v] == 0:
            h[u][v] = i
            if i < n * n:
                uspeh = poprobovat(i + 1, u, v)
                if not uspeh:
                    h[u][v] = 0
            else:
                uspeh = True
        k = k + 1
    return uspeh


h[3][3] = 1
if poprobovat(2, 3, 3):
    for i in range(1, n + 1):
        s = ""
        for j in range(1, n + 1):
            s = s + "%4d" % h[i][j]
        print(s)
else:
    print("Resheniya net")
