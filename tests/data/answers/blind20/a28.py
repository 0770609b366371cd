def other_way_round(cycle, start):
    i = cycle.index(start)
    back = []
    for n in range(len(cycle)):
        back.append(cycle[i - n])  # minus indexes go round the end
    return back
