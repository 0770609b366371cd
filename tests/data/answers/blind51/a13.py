from knights import Board


def odd_squares(rows, cols):
    qipan = Board(rows, cols)
    geshu = 0
    for gezi in qipan:
        # 度数就是邻居的个数
        dushu = len(qipan.neighbors(gezi))
        if dushu % 2 == 1:  # 奇数
            geshu += 1
    return geshu
