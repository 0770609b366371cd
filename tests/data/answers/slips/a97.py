def other_way_round(cycle, start):
    cut = cycle.index(start)
    cycle = cycle[::-1]
    return cycle[cut:] + cycle[:cut]
