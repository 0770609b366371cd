# ナイト・ツアー 課題2
TATE = 4
YOKO = 6
DY = [1, 2, 2, 1, -1, -2, -2, -1]
DX = [2, 1, -1, -2, -2, -1, 1, 2]

ban = [[False] * YOKO for _ in range(TATE)]
keiro_y = [0] * (TATE * YOKO)
keiro_x = [0] * (TATE * YOKO)


def tansaku(te, y, x):
    ban[y][x] = True
    keiro_y[te] = y
    keiro_x[te] = x
    if te == TATE * YOKO - 1:
        return True
    for muki in range(8):
        ny, nx = y + DY[muki], x + DX[muki]
        if ny < 0 or TATE <= ny or nx < 0 or YOKO <= nx:
            continue
        if ban[ny][nx]:
            continue
        tansaku(te + 1, ny, nx)
    ban[y][x] = False
    return False


def main():
    if tansaku(0, 0, 0):
        for te, (y, x) in enumerate(zip(keiro_y, keiro_x)):
            print("{}手目: ({}, {})".format(te, y, x))
    else:
        print("解はありません")


main()
