import math


def nearest_first(points):
    if not points:
        return []
    left = dict(enumerate(points))
    path = [left.pop(0)]
    while left:
        distance = {k: math.dist(path[-1], left[k]) for k in left}
        nearest = min(distance, key=distance.get)
        path.append(left.pop(nearest))
    return path
