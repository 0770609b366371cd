from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    path = [start]

    def jumps(sq):
        out = []
        for dr, dc in KNIGHT:
            r, c = sq[0] + dr, sq[1] + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
                out.append((r, c))
        return out

    while jumps(path[-1]):
        scored = [(sq, len(jumps(sq))) for sq in jumps(path[-1])]
        winner, score = min(scored)
        path.append(winner)
    return path
