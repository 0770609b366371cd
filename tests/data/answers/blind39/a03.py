from knights import Board


def rules_out(rows, cols, removed):
    qipan = Board(rows, cols)
    kanguo = set(removed)
    n = len(kanguo)
    if n == 0:
        return False
    kuai = 0
    for g in qipan:
        if g in kanguo:
            continue
        kuai += 1
        kanguo.add(g)
        dui = [g]
        for a in dui:
            for b in qipan.neighbors(a):
                if b not in kanguo:
                    kanguo.add(b)
                    dui.append(b)
    return kuai > n
