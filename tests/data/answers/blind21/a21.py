from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]
    been = {start}

    def options(sq):
        res = []
        for dr, dc in KNIGHT:
            r, c = sq[0] + dr, sq[1] + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in been:
                res.append((r, c))
        return res

    while options(path[-1]) != []:
        scored = sorted([(len(options(s)), s) for s in options(path[-1])])
        nxt = scored[0][1]
        path.append(nxt)
        been.add(nxt)
    return path
