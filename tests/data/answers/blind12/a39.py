def nearest_first(points):
    path = [points[0]]
    todo = points[1:]
    while todo != []:
        x, y = path[-1]
        def distance(p):
            return abs(p[0] - x) + abs(p[1] - y)
        closest = min(todo, key=distance)
        path.append(closest)
        todo.remove(closest)
    return path
