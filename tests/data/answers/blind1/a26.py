def other_way_round(loop, start):
    loop.reverse()
    i = loop.index(start)
    return loop[i:] + loop[:i]
