def other_way_round(cycle, start):
    where = cycle.index(start)
    answer = []
    for i in range(len(cycle)):
        answer.append(cycle[where - i])  # negative is fine in python
    return answer
