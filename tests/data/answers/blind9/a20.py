from knights import KNIGHT


def openSquares(here, rows, cols, been):
    out = []
    for jump in KNIGHT:
        r = here[0] + jump[0]
        c = here[1] + jump[1]
        if -1 < r < rows and -1 < c < cols and (r, c) not in been:
            out.append((r, c))
    return out


def warnsdorff_path(rows, cols, start):
    been = [start]
    choices = openSquares(start, rows, cols, been)
    while len(choices) > 0:
        scored = []
        for s in choices:
            scored.append((len(openSquares(s, rows, cols, been)), s))
        scored.sort()
        been.append(scored[0][1])
        choices = openSquares(been[-1], rows, cols, been)
    return been
