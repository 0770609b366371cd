def is_tour(path, rows, cols):
    everything = [(r, c) for r in range(rows) for c in range(cols)]
    if sorted(path) != everything:
        return False
    # now the jumps
    for i in range(1, len(path) - 1):
        r1, c1 = path[i - 1]
        r2, c2 = path[i]
        if sorted([abs(r1 - r2), abs(c1 - c2)]) != [1, 2]:
            return False
    return True
