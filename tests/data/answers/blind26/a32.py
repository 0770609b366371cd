from knights import KNIGHT


def warnsdorff_path(rows, cols, start):
    def hops(y, x, trail):
        near = [(y + a, x + b) for a, b in KNIGHT]
        return [(p, q) for p, q in near
                if p in range(rows) and q in range(cols) and (p, q) not in trail]

    trail = [start]
    for turn in range(rows * cols - 1):
        y, x = trail[turn]
        scored = [(p, q, len(hops(p, q, trail))) for p, q in hops(y, x, trail)]
        if scored == []:
            break
        trail.append(min(scored)[:2])
    return trail
