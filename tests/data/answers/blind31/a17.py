from knights import Board


def tour_count(hang, lie):
    qipan = Board(hang, lie)

    def shu(gezi, zouguo):
        if len(zouguo) == len(qipan):
            return 1
        zongshu = 0
        for xiayige in qipan.neighbors(gezi):
            if xiayige not in zouguo:
                zouguo.add(xiayige)
                zongshu += shu(xiayige, zouguo)
                zouguo.remove(gezi)
        return zongshu

    return sum(shu(qidian, {qidian}) for qidian in qipan)
