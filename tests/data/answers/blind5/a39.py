import math

def dist(p, q):
    return math.sqrt((p[0]-q[0])**2 + (p[1]-q[1])**2)

def nearest_first(points):
    here = points[0]
    route = [here]
    remaining = list(points[1:])
    while len(remaining) > 0:
        best = remaining[0]
        for p in remaining:
            if dist(here, p) < dist(here, best):
                best = p
        route.append(best)
        remaining.remove(best)
    return route
