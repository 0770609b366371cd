def other_way_round(cycle, start):
    where = cycle.index(start)
    back = cycle[::-1]
    return back[where:] + back[:where]
