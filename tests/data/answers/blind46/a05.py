import math


def nearest_first(points):
    path = list(points[:1])
    left = list(points[1:])
    for _ in range(1, len(left)):
        nearest = min(left, key=lambda p: math.dist(path[-1], p))
        left.remove(nearest)
        path.append(nearest)
    return path
