def nearest_first(points):
    path = [points[0]]
    todo = points[1:]
    while todo:
        x, y = path[-1]
        best = None
        for p in todo:
            d = abs(p[0] - x) + abs(p[1] - y)
            if best is None or d < best_d:
                best = p
                best_d = d
        path.append(best)
        todo.remove(best)
    return path
