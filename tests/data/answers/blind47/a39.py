from knights import Board


def routes(side, start, goal, moves):
    qipan = Board(side)
    zoufa = {start: 1}  # 到每个格子有几种走法
    xin = {}
    for _ in range(moves):
        xin.clear()
        for gezi, shuliang in zoufa.items():
            for linju in qipan.neighbors(gezi):
                # 把走法加起来
                xin[linju] = xin.get(linju, 0) + shuliang
        zoufa = xin
    return zoufa.get(goal, 0)
