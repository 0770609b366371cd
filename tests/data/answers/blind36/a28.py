def unguarded(board, knights):
    weixian = []
    for ma in knights:
        weixian.append(ma)
        for g in board.neighbors(ma):
            weixian.append(g)
    anquan = []
    for g in board:
        if g not in weixian:
            anquan.append(g)
    return anquan
