from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    def moves(sq):
        out = []
        for dr, dc in KNIGHT:
            if 0 <= sq[0] + dr < rows and 0 <= sq[1] + dc < cols:
                out.append((sq[0] + dr, sq[1] + dc))
        return out

    path = [start]
    while True:
        options = [m for m in moves(path[-1]) if m not in path]
        if len(options) == 0:
            break
        best = options[0]
        for o in options:
            if len(moves(o)) < len(moves(best)):
                best = o
        path.append(best)
    return path
