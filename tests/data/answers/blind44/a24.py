def other_way_round(cycle, start):
    where = 0
    for i in range(len(cycle)):
        if cycle[i] == start:
            where = i
    result = []
    for i in range(where, -1, -1):
        result.append(cycle[i])
    for i in range(len(cycle) - 1, where, -1):
        result.append(cycle[i])
    return result
