def other_way_round(cycle, start):
    fan = cycle[::-1]
    k = cycle.index(start)
    qian = fan[k:]
    hou = fan[:k]
    return qian + hou
