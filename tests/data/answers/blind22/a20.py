import math


def nearest_first(points):
    here = points[0]
    left = points[1:]
    route = [here]
    while left:
        closest = left[0]
        for p in left:
            if math.dist(here, p) < math.dist(here, closest):
                closest = p
        route.append(closest)
        left.remove(closest)
    return route
