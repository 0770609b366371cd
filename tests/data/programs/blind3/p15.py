# Hod konem, pravilo Varnsdorfa
n, m = map(int, input("Razmer doski: ").split())
x, y = map(int, input("Start: ").split())
doska = [[0] * m for i in range(n)]


def sosedi(x, y):
    res = []
    for i in range(max(0, x - 2), min(n, x + 3)):
        for j in range(max(0, y - 2), min(m, y + 3)):
            if abs(i - x) + abs(j - y) == 3 and doska[i][j] == 0:
                res.append((i, j))
    return res


doska[x][y] = 1
for hod in range(2, n * m + 1):
    varianty = []
    for i, j in sosedi(x, y):
        varianty.append((len(sosedi(i, j)), {"x": i, "y": j}))
    if len(varianty) == 0:
        print("Tupik na hode", hod)
        break
    luchshiy = min(varianty)[1]
    x, y = luchshiy["x"], luchshiy["y"]
    doska[x][y] = hod

for stroka in doska:
    print(*["%3d" % v for v in stroka])
