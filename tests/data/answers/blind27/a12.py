def other_way_round(loop, begin):
    at = 0
    while loop[at] != begin:
        at += 1
    earlier = loop[at - 1::-1]
    later = loop[:at:-1]
    return [begin] + earlier + later
