from knights import Board


def walk_score(path, rows, cols):
    qipan = Board(rows, cols)
    # 没走完就是0分
    if len(path) != rows * cols:
        return 0
    fenshu = 1
    zouguo = set()
    for i in range(1, len(path)):
        # 数一数这一步有几个选择
        geshu = 0
        for linju in qipan.neighbors(path[i - 1]):
            if linju not in zouguo:
                geshu += 1
        fenshu *= geshu
        zouguo.add(path[i])
    return fenshu
