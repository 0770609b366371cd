from knights import Board


def walk_score(lujing, hang, lie):
    qipan = Board(hang, lie)
    if len(lujing) < len(qipan):
        return 0
    dangqian = lujing[0]
    zouguo = {dangqian}
    fenshu = 1
    for xiayige in lujing[1:]:
        houxuan = [ge for ge in qipan.neighbors(dangqian) if ge not in zouguo]
        fenshu *= len(houxuan)
        dangqian = xiayige
    return fenshu
