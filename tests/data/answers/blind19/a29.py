def other_way_round(cycle, start):
    k = cycle.index(start)
    back = cycle[::-1]
    return back[k:] + back[:k]
