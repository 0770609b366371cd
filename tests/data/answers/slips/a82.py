def other_way_round(cycle, start):
    n = len(cycle)
    at = cycle.index(start)
    return [cycle[(at - k) % n] for k in range(1, n + 1)]
