import math


def nearest_first(points):
    here = points[0]
    path = [here]
    left = list(points[1:])
    while left:
        best = left[0]
        for p in left:
            if math.dist(here, p) < math.dist(here, best):
                best = p
        path.append(best)
        left.remove(best)
    return path
