def other_way_round(loop, start):
    i = loop.index(start)
    out = []
    for k in range(len(loop)):
        out.append(loop[i - k])   # negative indexes wrap round, handy
    return out
