def nearest_first(points):
    route = points[:1]
    left = points[1:]
    while left:
        x, y = route[-1]
        best = min(left, key=lambda p: ((p[0] - x) ^ 2) + ((p[1] - y) ^ 2))
        left.remove(best)
        route.append(best)
    return route
