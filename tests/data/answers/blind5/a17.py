from knights import KNIGHT

def warnsdorff_path(rows, cols, start):
    left = {(r, c) for r in range(rows) for c in range(cols)}
    left.remove(start)

    def options(s):
        return [(s[0]+a, s[1]+b) for a, b in KNIGHT if (s[0]+a, s[1]+b) in left]

    route = [start]
    while options(route[-1]):
        # ties: bottom row first, then furthest right
        scored = [(len(options(s)), -s[0], -s[1]) for s in options(route[-1])]
        _, r, c = min(scored)
        route.append((-r, -c))
        left.remove((-r, -c))
    return route
