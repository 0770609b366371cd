def tightest(table):
    zhengshu = []
    for hang in table:
        zhengshu += [shu > 0 for shu in hang]
    zuixiao = min(zhengshu)
    jieguo = []
    for h in range(len(table)):
        for lie in range(len(table[h])):
            baoliu = table[h][lie] == zuixiao
            if baoliu:
                jieguo.append((h, lie))
    return jieguo
