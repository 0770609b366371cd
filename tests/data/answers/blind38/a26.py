from knights import Board


def rules_out(rows, cols, removed):
    qipan = Board(rows, cols)
    k = set(removed)
    m = len(k)
    if m == 0:
        return False
    kuai = 0
    for g in qipan:
        if g not in k:
            kuai += 1
            k.add(g)
            z = [g]
            while z:
                for x in qipan.neighbors(z.pop()):
                    if x not in k:
                        k.add(x)
                        z.append(x)
    return kuai > m
