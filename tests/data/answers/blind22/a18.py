def other_way_round(cycle, start):
    pos = cycle.index(start)
    newlist = []
    for i in range(len(cycle)):
        newlist.append(cycle[pos - i])   # negative wraps round!
    return newlist
