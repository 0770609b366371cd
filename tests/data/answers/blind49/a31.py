def count_queens(side, blocked):
    huanghou = []  # 每一行皇后所在的列

    def fang(hang):
        if hang == side:
            return 1
        zongshu = 0
        for lie in range(side):
            # 坏格子和用过的列都跳过
            if (hang, lie) in blocked or lie in huanghou:
                continue
            # 检查斜线
            if hang > 0 and abs(huanghou[-1] - lie) == 1:
                continue
            huanghou.append(lie)
            zongshu += fang(hang + 1)
            huanghou.pop()
        return zongshu

    return fang(0)
