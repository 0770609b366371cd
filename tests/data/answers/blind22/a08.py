from knights import KNIGHT


def get_moves(sq, rows, cols):
    out = []
    for dr, dc in KNIGHT:
        if 0 <= sq[0] + dr < rows and 0 <= sq[1] + dc < cols:
            out.append((sq[0] + dr, sq[1] + dc))
    return out


def warnsdorff_path(rows, cols, start):
    path = [start]
    while True:
        best = None
        best_score = 100
        for m in get_moves(path[-1], rows, cols):
            if m not in path:
                score = len(get_moves(m, rows, cols))
                if score < best_score:
                    best = m
                    best_score = score
        if best == None:
            break
        path.append(best)
    return path
