def other_way_round(loop, start):
    backwards = list(reversed(loop))
    where = backwards.index(start)
    ring = backwards[where:]
    ring.append(backwards[:where])
    return ring
