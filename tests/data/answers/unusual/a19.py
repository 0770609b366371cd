from knights import Board


def tour_count(hang, lie):
    qipan = Board(hang, lie)

    def jishu(gezi, zouguo):
        if len(zouguo) == len(qipan):
            return 1
        zongshu = 0
        for linju in qipan.neighbors(gezi):
            if linju not in zouguo:
                zouguo.add(linju)
                zongshu += jishu(linju, zouguo)
                zouguo.remove(linju)
        return zongshu

    jieguo = []
    for qidian in qipan:
        jieguo.append(jishu(qidian, {qidian}))
    return jieguo
