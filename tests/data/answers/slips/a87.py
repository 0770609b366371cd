from knights import KNIGHT


def after_moves(start, directions):
    hang, lie = start
    # 记录每一步行和列的变化
    hang_bianhua = lie_bianhua = []
    for fangxiang in directions:
        dr, dc = KNIGHT[fangxiang]
        hang_bianhua.append(dr)
        lie_bianhua.append(dc)
    # 最后加起来
    return (hang + sum(hang_bianhua), lie + sum(lie_bianhua))
