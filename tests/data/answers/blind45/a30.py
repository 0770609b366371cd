import math


def nearest_first(points):
    if len(points) == 0:
        return []
    path_so_far = [points[0]]
    points_not_visited = list(points[1:])
    while len(points_not_visited) > 0:
        current_point = path_so_far[-1]
        nearest_point = points_not_visited[0]
        for candidate_point in points_not_visited:
            candidate_distance = math.dist(current_point, candidate_point)
            if candidate_distance < math.dist(current_point, nearest_point):
                nearest_point = candidate_point
        path_so_far.append(nearest_point)
        points_not_visited.remove(nearest_point)
    return path_so_far
