from knights import KNIGHT

def warnsdorff_path(rows, cols, start):
    path = [start]
    been = {start}

    def free(sq):
        out = []
        for dr, dc in KNIGHT:
            r = sq[0] + dr
            c = sq[1] + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in been:
                out.append((r, c))
        return out

    while len(free(path[-1])) > 0:
        scores = [(len(free(s)), s) for s in free(path[-1])]
        scores.sort()
        winner = scores[0][1]
        path.append(winner)
        been.add(winner)
    return path
