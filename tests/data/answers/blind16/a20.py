from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    left = set()
    for r in range(rows):
        for c in range(cols):
            left.add((r, c))
    left.remove(start)

    def ways(sq):
        return [(sq[0] + a, sq[1] + b) for a, b in KNIGHT if (sq[0] + a, sq[1] + b) in left]

    path = [start]
    while len(ways(path[-1])) > 0:
        scored = []
        for w in ways(path[-1]):
            scored.append((len(ways(w)), w))
        scored.sort()
        nxt = scored[0][1]
        path.append(nxt)
        left.remove(nxt)
    return path
