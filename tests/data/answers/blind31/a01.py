from knights import KNIGHT


def after_moves(qidian, fangxiang):
    hang, lie = qidian
    for k in fangxiang:
        dh, dl = KNIGHT[k]
        hang, lie = (hang, lie) + (dh, dl)
    return (hang, lie)
