from knights import Board


def routes(side, start, goal, moves):
    qipan = Board(side)
    zoufa = {start: 1}  # 到每个格子的走法数
    for _ in range(moves):
        xin = {}
        for gezi, shuliang in zoufa.items():
            for linju in qipan.neighbors(gezi):
                # 不同来路的走法要加起来
                if linju in xin:
                    xin[linju] += shuliang
                else:
                    xin[linju] = shuliang
        zoufa = xin
    return zoufa.get(goal)
