def unguarded(board, knights):
    gongji = []
    for ma in knights:
        for gezi in board.neighbors(ma):
            gongji.append(gezi)
    anquan = []
    for gezi in board:
        if gezi not in knights or gezi not in gongji:
            anquan.append(gezi)
    return anquan
