from knights import Board


def after_visit(table, square):
    qipan = Board(len(table), len(table[0]))
    # 先复制一张新表
    xin_biao = list(table)
    hang, lie = square
    xin_biao[hang][lie] = 0
    for h, l in qipan.neighbors(square):
        # 已经是 0 的格子不再减
        if xin_biao[h][l] > 0:
            xin_biao[h][l] -= 1
    return xin_biao
