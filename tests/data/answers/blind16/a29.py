def other_way_round(cycle, start):
    i = cycle.index(start)
    out = []
    for _ in cycle:
        out.append(cycle[i])
        i -= 1  # minus numbers go round to the back
    return out
