import math


def nearest_first(points):
    # no points, no path
    if len(points) == 0:
        return []
    first_point = points[0]
    path = [first_point]
    # a new list, so that points is not changed
    unvisited = list(points[1:])
    while len(unvisited) > 0:
        current_point = path[-1]
        # how far away is each point that is left?
        distances = []
        for point in unvisited:
            distance = math.dist(current_point, point)
            distances.append(distance)
        shortest_distance = min(distances)
        nearest_index = distances.index(shortest_distance)
        # go there
        nearest_point = unvisited.pop(nearest_index)
        path.append(nearest_point)
    return path
