from knights import Board


def new_ends(path, rows, cols):
    qipan = Board(rows, cols)
    zhongdian = path[-1]
    jieguo = []
    # 看终点能跳到路径上的哪些格子
    for linju in qipan.neighbors(zhongdian):
        # 倒数第二格不算，反转了也没变化
        if linju in path[:-2]:
            jieguo.append(linju)
    return jieguo
