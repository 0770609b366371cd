from knights import Board


def after_visit(table, square):
    qipan = Board(len(table), len(table[0]))
    # 每一行都要复制
    xinbiao = []
    for hang in table:
        xinbiao.append(hang.copy())
    # 马站的格子变成0
    xinbiao[square[0]][square[1]] = 0
    # 邻居减一
    for h, l in qipan.neighbors(square):
        if xinbiao[h][l] > 0:
            xinbiao[h][l] -= 1
        return xinbiao
