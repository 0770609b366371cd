def other_way_round(cycle, start):
    k = cycle.index(start)
    result = []
    for n in range(len(cycle)):
        result.append(cycle[k - n])  # negative goes round to the end
    return result
