from knights import KNIGHT

def free(sq, rows, cols, path):
    l = []
    for dr, dc in KNIGHT:
        t = (sq[0]+dr, sq[1]+dc)
        if 0 <= t[0] < rows and 0 <= t[1] < cols and t not in path:
            l.append(t)
    return l

def warnsdorff_path(rows, cols, start):
    path = [start]
    options = free(start, rows, cols, path)
    while len(options) > 0:
        rated = []
        for o in options:
            rated.append((o, len(free(o, rows, cols, path))))
        winner = min(rated)[0]
        path.append(winner)
        options = free(winner, rows, cols, path)
    return path
