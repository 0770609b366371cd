def nearest_first(points):
    path_so_far = [points[0]]
    remaining_points = list(points[1:])
    while len(remaining_points) > 0:
        current_point = path_so_far[-1]
        nearest_point = remaining_points[0]
        smallest_distance = 100
        for candidate_point in remaining_points:
            difference_x = candidate_point[0] - current_point[0]
            difference_y = candidate_point[1] - current_point[1]
            distance = difference_x ** 2 + difference_y ** 2
            if distance < smallest_distance:
                smallest_distance = distance
                nearest_point = candidate_point
        path_so_far.append(nearest_point)
        remaining_points.remove(nearest_point)
    return path_so_far
