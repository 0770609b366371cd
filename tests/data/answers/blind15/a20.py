from knights import KNIGHT


def jumps(sq, rows, cols):
    l = []
    for dr, dc in KNIGHT:
        if 0 <= sq[0] + dr < rows and 0 <= sq[1] + dc < cols:
            l.append((sq[0] + dr, sq[1] + dc))
    return l


def warnsdorff_path(rows, cols, start):
    path = [start]
    while True:
        opts = [s for s in jumps(path[-1], rows, cols) if s not in path]
        if len(opts) == 0:
            break
        scores = [len(jumps(s, rows, cols)) for s in opts]
        path.append(opts[scores.index(min(scores))])
    return path
