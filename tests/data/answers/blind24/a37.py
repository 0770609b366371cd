import math


def nearest_first(points):
    route = points[:1]
    remaining = points[1:]
    while remaining:
        distances = [math.dist(route[-1], p) for p in remaining]
        i = distances.index(min(distances))
        route.append(remaining.pop(i))
    return route
