from knights import Board


def rules_out(height, width, cut):
    if len(cut) == 0:
        return False
    b = Board(height, width)
    islands = []
    for s in b:
        if s in cut:
            continue
        touching = [i for i in islands if any(n in i for n in b.neighbors(s))]
        if touching:
            touching[0].append(s)
        else:
            islands.append([s])
    return len(islands) > len(cut)
