from knights import KNIGHT


def free(sq, rows, cols, path):
    out = []
    for dr, dc in KNIGHT:
        r, c = sq[0] + dr, sq[1] + dc
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in path:
            out.append((r, c))
    return out


def warnsdorff_path(rows, cols, start):
    path = [start]
    options = free(start, rows, cols, path)
    while len(options) > 0:
        rated = [(s, len(free(s, rows, cols, path))) for s in options]
        best, _ = min(rated)
        path.append(best)
        options = free(best, rows, cols, path)
    return path
