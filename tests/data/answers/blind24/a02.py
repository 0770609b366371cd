def other_way_round(cycle, start):
    where = cycle.index(start)
    new_cycle = []
    for i in range(len(cycle)):
        new_cycle.append(cycle[where - i])
    return new_cycle
