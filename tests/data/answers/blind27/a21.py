from knights import KNIGHT


def warnsdorff_path(height, width, origin):
    free = {(y, x) for y in range(height) for x in range(width)}

    def exits(p):
        return [(p[0] + a, p[1] + b) for a, b in KNIGHT if (p[0] + a, p[1] + b) in free]

    trail = []
    ranking = [(origin, 0)]
    while len(ranking) > 0:
        now = ranking[0][0]
        free.remove(now)
        trail.append(now)
        ranking = [(p, len(exits(p))) for p in exits(now)]
        ranking.sort()
    return trail
