def other_way_round(cycle, start):
    n = len(cycle)
    pos = 0
    while cycle[pos] != start:
        pos += 1
    result = []
    i = pos
    while i > 0:
        result.append(cycle[i])
        i -= 1
    i = n - 1
    while i > pos:
        result.append(cycle[i])
        i -= 1
    return result
