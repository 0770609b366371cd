import math


def closest(here, others):
    best = others[0]
    for point in others:
        if math.dist(here, point) < math.dist(here, best):
            best = point
    return best


def nearest_first(points):
    here = points[0]
    path = [here]
    left = points[1:]
    while left:
        point = closest(here, left)
        path.append(point)
        left.remove(point)
    return path
