def one_before(cycle, square):
    # index -1 is the last square, so this goes round
    return cycle[cycle.index(square) - 1]


def other_way_round(cycle, start):
    result = [start]
    while len(result) < len(cycle):
        result.append(one_before(cycle, result[-1]))
    return result
