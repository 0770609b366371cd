def spare_edges(board, group):
    # 找出所有邻居，用集合去重
    linju = set()
    for gezi in group:
        for qita in board.neighbors(gezi):
            linju.add(qita)
    # 邻居能给的边数
    nenggei = 2 * len(linju)
    # 每个格子需要两条边
    xuyao = 2 * len(group)
    return nenggei - xuyao
