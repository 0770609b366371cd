def other_way_round(cycle, start):
    k = cycle.index(start)
    result = []
    for step in range(len(cycle)):
        result.append(cycle[k - step])
    result.append(start)  # back where we began
    return result
