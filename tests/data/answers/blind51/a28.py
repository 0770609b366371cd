import math


def nearest_first(points):
    count = len(points)
    # begin at the first point
    current = 0
    path = [current]
    while len(path) < count:
        here = points[current]
        best = None
        best_distance = math.inf
        # look at every point that is not visited yet
        for i in range(count):
            if i not in path:
                there = points[i]
                dx = there[0] - here[0]
                dy = there[1] - here[1]
                distance = math.sqrt(dx * dx + dy * dy)
                if distance < best_distance:
                    best = i
                    best_distance = distance
        # go to the nearest one
        current = best
        path.append(current)
    return path
