def how_far(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def nearest_first(points):
    path = points[:1]
    left = points[1:]
    while len(left) > 0:
        best = left[0]
        for p in left:
            if how_far(path[-1], p) < how_far(path[-1], best):
                best = p
        path.append(best)
        left.remove(best)
    return path
