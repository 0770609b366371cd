def other_way_round(cycle, start):
    k = cycle.index(start)
    new = []
    for i in range(len(cycle)):
        new.append(cycle[k - i])  # minus goes round to the end
    return new
