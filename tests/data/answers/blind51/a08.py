def other_way_round(cycle, start):
    # 先找到起点的位置
    weizhi = cycle.index(start)
    jieguo = []
    # 从起点开始倒着走
    for i in range(weizhi, -1, -1):
        jieguo.append(cycle[i])
    return jieguo
