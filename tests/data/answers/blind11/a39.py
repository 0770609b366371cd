import math


def nearest_first(points):
    path = [points[0]]
    left = points[1:]
    here = points[0]
    while left:
        best = left[0]
        for p in left:
            if math.dist(here, p) < math.dist(here, best):
                best = p
        path.append(best)
        left.remove(best)
    return path
