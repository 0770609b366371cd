import math


def length(path):
    total = sum(math.dist(a, b) for a, b in zip(path, path[1:]))
    return round(total, 6)


def nearest_first(points):
    path, options = [points[0]], list(points[1:])

    def distance(point):
        return math.dist(path[-1], point)

    while True:
        if not options:
            return length(path)
        point = min(options, key=distance)
        path.append(point)
        options.remove(point)
