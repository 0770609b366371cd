def how_far(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def nearest_first(points):
    route = points[:1]
    remaining = points[1:]
    while remaining:
        closest = remaining[0]
        for p in remaining:
            if how_far(route[-1], p) < how_far(route[-1], closest):
                closest = p
        remaining.remove(closest)
        route.append(closest)
    return route
