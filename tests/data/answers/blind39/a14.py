def other_way_round(cycle, start):
    k = cycle.index(start)
    result = []
    done = False
    while not done:
        result.append(cycle[k])
        if len(result) == len(cycle):
            done = True
        else:
            if k == 0:
                k = len(cycle) - 1
            k = k - 1
    return result
