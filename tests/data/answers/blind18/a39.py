def nearest_first(points):
    path = [points[0]]
    left = points[1:]
    while left:
        x, y = path[-1]

        def how_far(p):
            return abs(p[0] - x) + abs(p[1] - y)

        best = min(left, key=how_far)
        left.remove(best)
        path.append(best)
    return path
