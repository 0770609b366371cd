def other_way_round(loop, start):
    i = loop.index(start)
    ring = loop[::-1]
    return ring[i:] + ring[:i]
