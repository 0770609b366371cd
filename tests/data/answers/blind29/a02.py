import math


def period(order):
    zouguo = [False] * len(order)
    changdu_biao = []
    for qidian in range(len(order)):
        changdu = 0
        weizhi = qidian
        while not zouguo[weizhi]:
            zouguo[weizhi] = True
            weizhi = order[weizhi]
            changdu += 1
        if changdu > 1:
            changdu_biao.append(changdu)
    if changdu_biao == []:
        return 0
    jieguo = 1
    for changdu in changdu_biao:
        jieguo = math.lcm(jieguo, changdu)
    return jieguo
