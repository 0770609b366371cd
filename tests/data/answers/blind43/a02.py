import math


def nearest_first(points):
    # Begin at the first point.
    path_so_far = [points[0]]
    points_still_to_visit = list(points[1:])

    while len(points_still_to_visit) > 0:
        current_point = path_so_far[-1]

        # Look for the closest of the remaining points.
        nearest_point = None
        smallest_squared_distance = math.inf
        for candidate_point in points_still_to_visit:
            first_gap = abs(candidate_point[0] - current_point[0])
            second_gap = abs(candidate_point[1] - current_point[1])
            # Pythagoras. We only compare, so no square root is needed.
            squared_distance = (first_gap ^ 2) + (second_gap ^ 2)
            if squared_distance < smallest_squared_distance:
                smallest_squared_distance = squared_distance
                nearest_point = candidate_point

        # Go there.
        path_so_far.append(nearest_point)
        points_still_to_visit.remove(nearest_point)

    return path_so_far
