def can_schedule(how_many, pairs, slots):
    def clash(x, y):
        return (x, y) in pairs or (y, x) in pairs

    def biggest(group, nxt):
        if nxt == how_many:
            return len(group)
        best = biggest(group, nxt + 1)
        if all(clash(nxt, member) for member in group):
            best = max(best, biggest(group + [nxt], nxt + 1))
        return best

    return biggest([], 0) <= slots
