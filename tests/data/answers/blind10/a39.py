import math


def nearest_first(points):
    current = points[0]
    path = [current]
    remaining = points[1:]
    while remaining:
        closest = remaining[0]
        for p in remaining:
            if math.dist(current, p) < math.dist(current, closest):
                closest = p
        remaining.remove(closest)
        path.append(closest)
    return path
