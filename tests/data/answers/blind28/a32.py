def many_climbs(top, sizes):
    notes = {0: 1}

    def reach(h):
        if h < 0:
            return 0
        if h not in notes:
            notes[h] = sum([reach(h - s) for s in sizes])
        return notes[h]

    for h in range(top):
        reach(h)
    return reach(top)
