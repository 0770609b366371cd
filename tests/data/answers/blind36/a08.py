import math


def closest(here, others):
    best = others[0]
    best_dist = math.dist(here, best)
    for p in others:
        d = math.dist(here, p)
        if d < best_dist:
            best = p
    return best


def nearest_first(points):
    path = points[:1]
    left = points[1:]
    while left:
        p = closest(path[-1], left)
        path.append(p)
        left.remove(p)
    return path
