from knights import KNIGHT


def moves_from(sq, rows, cols):
    out = []
    for dr, dc in KNIGHT:
        r, c = sq[0] + dr, sq[1] + dc
        if 0 <= r < rows and 0 <= c < cols:
            out.append((r, c))
    return out


def warnsdorff_path(rows, cols, start):
    path = [start]
    while True:
        pairs = []
        for s in moves_from(path[-1], rows, cols):
            if s not in path:
                onward = [t for t in moves_from(s, rows, cols) if t not in path]
                pairs.append((s, len(onward)))
        if pairs == []:
            return path
        best = min(pairs)
        path.append(best[0])
