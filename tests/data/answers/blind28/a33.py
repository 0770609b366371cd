def domino_tilings(tall, wide):
    if wide > tall:
        tall, wide = wide, tall
    notes = {}

    def lay(floor):
        at = floor.find(".")
        if at == -1:
            return 1
        if floor in notes:
            return notes[floor]
        n = 0
        if at + 1 < len(floor) and floor[at + 1] == ".":
            n += lay(floor[:at] + "xx" + floor[at + 2:])
        below = at + wide
        if below < len(floor) and floor[below] == ".":
            n += lay(floor[:at] + "x" + floor[at + 1:below] + "x" + floor[below + 1:])
        notes[floor] = n
        return n

    return lay("." * (tall * wide))
