def other_way_round(cycle, start):
    n = len(cycle)
    k = 0
    while cycle[k] != start:
        k = k + 1
    result = []
    i = k
    while i >= 0:
        result.append(cycle[i])
        i = i - 1
    i = n - 1
    while i > k + 1:
        result.append(cycle[i])
        i = i - 1
    return result
