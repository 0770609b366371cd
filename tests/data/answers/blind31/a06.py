def other_way_round(cycle, start):
    k = cycle.index(start)
    back = [cycle[(k - i) % len(cycle)] for i in range(len(cycle))]
    return back + [start]
