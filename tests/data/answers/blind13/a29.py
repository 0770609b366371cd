def other_way_round(cycle, start):
    pos = cycle.index(start)
    new = []
    for i in range(len(cycle)):
        new.append(cycle[pos - i])   # minus numbers wrap round
    return new
