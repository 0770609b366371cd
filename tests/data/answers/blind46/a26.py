def other_way_round(cycle, start):
    weizhi = cycle.index(start)
    # 从起点倒着走到列表开头
    qian = cycle[:weizhi + 1][::-1]
    # 再从列表末尾倒着走回起点
    hou = cycle[weizhi:][::-1]
    return qian + hou
