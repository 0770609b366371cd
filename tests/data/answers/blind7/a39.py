import math


def nearest_first(points):
    current = points[0]
    route = [current]
    remaining = points[1:]
    while remaining:
        closest = remaining[0]
        for p in remaining:
            if math.dist(current, p) < math.dist(current, closest):
                closest = p
        route.append(closest)
        remaining.remove(closest)
    return route
