def other_way_round(cycle, start):
    huan = list(cycle)  # 复制一份
    # 找到起点的位置
    weizhi = huan.index(start)
    # 反方向
    huan.reverse()
    # 从起点切开，再接起来
    jieguo = huan[weizhi:] + huan[:weizhi]
    return jieguo
