from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]
    been = {start}

    def options(sq):
        out = []
        for m in KNIGHT:
            r = sq[0] + m[0]
            c = sq[1] + m[1]
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in been:
                out.append((r, c))
        return out

    while len(options(path[-1])) > 0:
        scores = [(len(options(o)), o) for o in options(path[-1])]
        scores.sort()
        nxt = scores[0][1]
        path.append(nxt)
        been.add(nxt)
    return path
