def other_way_round(cycle, start):
    k = cycle.index(start)
    back = list(cycle)
    back.reverse()
    return back[k:] + back[:k]
