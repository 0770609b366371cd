def other_way_round(cycle, start):
    i = cycle.index(start)
    answer = []
    for k in range(len(cycle)):
        answer.append(cycle[i - k])  # minus indexes wrap round
    return answer
