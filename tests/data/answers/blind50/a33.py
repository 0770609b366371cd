def tightest(table):
    zhengshu = []  # 所有大于0的数
    for yihang in table:
        zhengshu += [shu for shu in yihang if shu > 0]
    if not zhengshu:  # 没有正数
        return []
    zuixiao = min(zhengshu)  # 最小值
    jieguo = []
    for hang in range(len(table)):
        for lie in range(len(table[hang])):
            baoliu = table[hang][lie] == zuixiao  # 等于最小值就保留
            if baoliu:
                jieguo.append((hang, lie))
    return jieguo
