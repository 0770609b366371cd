from knights import Board


def walk_score(path, rows, cols):
    qipan = Board(rows, cols)
    if len(path) != rows * cols:
        return 0
    fenshu = 1
    for i in range(len(path) - 1):
        zouguo = path[: i + 1]
        n = 0
        for g in qipan.neighbors(path[i]):
            if g not in zouguo:
                n += 1
        fenshu *= n
    return fenshu
