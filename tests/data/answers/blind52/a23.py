def other_way_round(cycle, start):
    cut = cycle.index(start)
    path = cycle[cut:] + cycle[:cut]
    return path[::-1]
