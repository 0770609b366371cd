from knights import KNIGHT


def after_moves(start, directions):
    hang, lie = start  # 起点
    for fangxiang in directions:
        # 取出这个方向的走法
        dh, dl = KNIGHT[fangxiang]
        hang, lie = hang + dh, lie + dl
    return (hang, lie)
