def dist(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def nearest_first(points):
    route = points[:1]
    remaining = points[1:]
    while remaining:
        closest = remaining[0]
        for p in remaining:
            if dist(route[-1], p) < dist(route[-1], closest):
                closest = p
        route.append(closest)
        remaining.remove(closest)
    return route
