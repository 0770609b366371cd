import math


def nearest_first(points):
    # begin at the first point
    current = points[0]
    path = [current]
    # the points still to visit
    remaining = list(points[1:])
    while len(remaining) > 0:
        # search for the nearest one
        best_point = remaining[0]
        best_distance = math.dist(current, best_point)
        for point in remaining:
            distance = math.dist(current, point)
            is_closer = distance < best_distance
            if is_closer:
                best_point = point
                best_distance = distance
        # visit it
        path.append(best_point)
        remaining.remove(best_point)
    return path
