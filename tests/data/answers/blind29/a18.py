from knights import Board


def horse_moves(square, pieces):
    qipan = Board(10, 9)
    hang, lie = square
    jieguo = []
    for mubiao in qipan.neighbors(square):
        hang_cha = mubiao[0] - hang
        lie_cha = mubiao[1] - lie
        if abs(hang_cha) == 2:
            matui = (hang + hang_cha // 2, lie)
        else:
            matui = (hang, lie + lie_cha // 2)
        if matui not in pieces or mubiao not in pieces:
            jieguo.append(mubiao)
    return jieguo
