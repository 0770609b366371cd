from knights import KNIGHT

def free(sq, rows, cols, visited):
    out = []
    for dr, dc in KNIGHT:
        s = (sq[0]+dr, sq[1]+dc)
        if 0 <= s[0] < rows and 0 <= s[1] < cols and s not in visited:
            out.append(s)
    return out

def warnsdorff_path(rows, cols, start):
    path = [start]
    visited = set(start)
    options = free(start, rows, cols, visited)
    while options:
        scores = [len(free(o, rows, cols, visited)) for o in options]
        best = options[scores.index(min(scores))]
        path.append(best)
        visited.add(best)
        options = free(best, rows, cols, visited)
    return path
