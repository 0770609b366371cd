def other_way_round(cycle, start):
    pos = cycle.index(start)
    back = list(reversed(cycle))
    return back[pos:] + back[:pos]
