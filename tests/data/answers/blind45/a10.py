from knights import Board


def unguarded(board, knights):
    jieguo = []
    anquan = True
    for gezi in board:
        for ma in knights:
            # 马站在这里，或者一步能跳到这里
            if gezi == ma or gezi in board.neighbors(ma):
                anquan = False
        # 安全的格子放进结果
        if anquan:
            jieguo.append(gezi)
    return jieguo
