from knights import Board


def walk_length(side, start):
    qipan = Board(side)
    weizhi = start
    zouguo = set()  # 走过的格子
    bushu = 1
    while True:
        zuihao, zuidi = None, 9
        for linju in qipan.neighbors(weizhi):
            # 这个格子还有几条出路
            chulu = len(set(qipan.neighbors(linju)) - zouguo)
            if linju not in zouguo and chulu < zuidi:
                zuihao, zuidi = linju, chulu
        if zuihao is None:  # 没路可走了
            return bushu
        weizhi = zuihao
        zouguo.add(weizhi)
        bushu += 1
