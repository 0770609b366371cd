import math


def nearest_first(points):
    path = points[:1]
    left = points[1:]
    while left:
        best = 0
        for i in range(len(left)):
            if math.dist(path[-1], left[i]) < math.dist(path[-1], left[best]):
                best = i
        path.append(left.pop(best))
    return path
