def spare_edges(board, group):
    # 每个邻居连着组里的几个格子
    cishu = {}
    for gezi in group:
        for linju in board.neighbors(gezi):
            cishu[linju] = cishu.get(linju, 0) + 1
    # 一个邻居最多给两条边
    nenggei = 0
    for linju in cishu:
        nenggei += min(2, cishu[linju])
    # 每个格子需要两条边
    xuyao = 2 * len(group)
    return abs(nenggei - xuyao)
