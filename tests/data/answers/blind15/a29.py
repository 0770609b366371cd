def other_way_round(cycle, start):
    i = cycle.index(start)
    new = []
    for k in range(len(cycle)):
        new.append(cycle[i - k])  # minus numbers go round the back
    return new
