import math


def nearest_first(points):
    path = []
    if len(points) > 0:
        start = points[0]
        path.append(start)
        left = list(points[1:])
        while len(left) > 0:
            have_one = False
            for point in left:
                if not have_one:
                    best = point
                    have_one = True
                else:
                    if math.dist(start, point) < math.dist(start, best):
                        best = point
            path.append(best)
            left.remove(best)
    return path
