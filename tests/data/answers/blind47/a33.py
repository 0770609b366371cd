def count_queens(side, blocked):
    huanghou = []  # 每一行的皇后在第几列

    def anquan(hang, lie):
        if (hang, lie) in blocked:
            return False
        for h, l in enumerate(huanghou):
            # 同一列或者同一条斜线
            if l == lie or abs(l - lie) == hang - h:
                return False
        return True

    def sousuo(hang):
        if hang == side:
            return 1
        zongshu = 0
        for lie in range(side):
            if anquan(hang, lie):
                huanghou.append(lie)
                zongshu += sousuo(hang + 1)
                huanghou.pop()  # 回溯
        return zongshu

    return sousuo(0)
