from knights import Board


def walk_length(side, start):
    qipan = Board(side)
    p, zouguo = start, {start}
    while True:
        hao, zuixiao = None, 9
        for q in qipan.neighbors(p):
            n = len(set(qipan.neighbors(q)) - zouguo)
            if q not in zouguo and 0 <= n <= zuixiao:
                hao, zuixiao = q, n
        if hao is None:
            return len(zouguo)
        p = hao
        zouguo.add(p)
