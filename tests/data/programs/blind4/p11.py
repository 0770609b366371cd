# Обход доски конём. Доска хранится с рамкой в две клетки
N = 10
W = N + 4
RAMKA, PUSTO = -1, 0
hody = (-2 * W - 1, -2 * W + 1, -W - 2, -W + 2, W - 2, W + 2, 2 * W - 1, 2 * W + 1)

doska = [RAMKA] * (W * W)
for i in range(2, N + 2):
    doska[i * W + 2:i * W + 2 + N] = [PUSTO] * N


class Gotovo(Exception):
    pass


def hod(kletka, nomer):
    doska[kletka] = nomer
    if nomer == N * N:
        raise Gotovo
    for d in hody:
        if doska[kletka + d] == PUSTO:
            hod(kletka + d, nomer + 1)
    doska[kletka] = PUSTO


try:
    hod((6 + 2) * W + (3 + 2), 1)
except Gotovo:
    for i in range(2, N + 2):
        print(*doska[i * W + 2:i * W + 2 + N], sep="\t")
else:
    print("Обхода нет")
