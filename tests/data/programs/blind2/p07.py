# 骑士巡游 - 算法设计 实验三
# 棋盘外面加两圈墙
import time

n = 10
WALL = -1
qipan = [[WALL] * (n + 4) for _ in range(n + 4)]
for i in range(2, n + 2):
    for j in range(2, n + 2):
        qipan[i][j] = 0

fangxiang = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
cishu = 0


def dfs(x, y, bu):
    global cishu
    cishu += 1
    if cishu % 1000000 == 0:
        print("tried", cishu, "depth", bu, flush=True)
    if bu == n * n:
        return True
    for a, b in fangxiang:
        if qipan[x + a][y + b] == 0:
            qipan[x + a][y + b] = bu + 1
            if dfs(x + a, y + b, bu + 1):
                return True
            qipan[x + a][y + b] = 0
    return False


t0 = time.time()
sx, sy = 3, 3
qipan[sx + 2][sy + 2] = 1
if dfs(sx + 2, sy + 2, 1):
    for hang in qipan[2:-2]:
        print(hang[2:-2])
else:
    print("no solution")
print("time:", round(time.time() - t0, 2))
