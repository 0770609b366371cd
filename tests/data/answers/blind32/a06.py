from knights import Board


def horse_moves(square, pieces):
    qipan = Board(10, 9)
    h, l = square
    jieguo = []
    for a, b in qipan.neighbors(square):
        if abs(a - h) == 2:
            matui = ((a + h) // 2, l)
        else:
            matui = (h, (b + l) // 2)
        if matui not in pieces and (a, b) not in pieces:
            jieguo.append((a, b))
    return jieguo
