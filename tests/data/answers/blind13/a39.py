import math

def nearest_first(points):
    here = points[0]
    path = [here]
    left = points[1:]
    while left:
        closest = left[0]
        for p in left:
            if math.dist(here, p) < math.dist(here, closest):
                closest = p
        path.append(closest)
        left.remove(closest)
    return path
