def other_way_round(cycle, start):
    i = cycle.index(start)
    new = []
    while len(new) < len(cycle):
        new.append(cycle[i])
        i = i - 1  # minus numbers go round to the end
    return new
