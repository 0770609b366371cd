def count_latin(table):
    n = len(table)
    biao = [hang[:] for hang in table]  # 复制一份
    kongge = [(i, j) for i in range(n) for j in range(n) if biao[i][j] == 0]

    def tian(k):
        # 所有空格都填好了
        if k == len(kongge):
            return 1
        hang, lie = kongge[k]
        zongshu = 0
        for shuzi in range(1, n + 1):
            # 检查行和列
            if shuzi in biao[hang] or shuzi in [h[lie] for h in biao]:
                continue
            biao[hang][lie] = shuzi
            zongshu += tian(k + 1)
            biao[hang][lie] = 0  # 撤销
            if zongshu > 0:
                return zongshu
        return 0

    return tian(0)
