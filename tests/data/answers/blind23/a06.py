def distance(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def nearest_first(points):
    route = points[:1]
    todo = points[1:]
    while todo:
        closest = todo[0]
        for p in todo:
            if distance(route[-1], p) < distance(route[-1], closest):
                closest = p
        route.append(closest)
        todo.remove(closest)
    return route
