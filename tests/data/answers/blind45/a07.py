def other_way_round(cycle, start):
    n = len(cycle)
    i = cycle.index(start)
    return list(reversed([cycle[(i + k) % n] for k in range(n)]))
