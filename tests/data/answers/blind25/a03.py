import math


def nearest_first(points):
    drill = points[0]
    path = [drill]
    left = points[1:]
    while left != []:
        closest = left[0]
        for p in left:
            if math.dist(drill, p) < math.dist(drill, closest):
                closest = p
        path.append(closest)
        left.remove(closest)
    return path
