def other_way_round(cycle, start):
    at = 0
    while cycle[at] != start:
        at += 1
    down_to_front = cycle[at:0:-1]
    from_the_back = cycle[:at:-1]
    return down_to_front + from_the_back
