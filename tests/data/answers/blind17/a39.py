def nearest_first(points):
    path = points[:1]
    left = points[1:]

    def how_far(p):
        return abs(p[0] - path[-1][0]) + abs(p[1] - path[-1][1])

    while left:
        p = min(left, key=how_far)
        left.remove(p)
        path.append(p)
    return path
