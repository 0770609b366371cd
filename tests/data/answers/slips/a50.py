def nearest_first(points):
    path = [points[0]]
    left = list(points[1:])
    for turn in range(len(points)):
        x, y = path[-1]
        distances = []
        for a, b in left:
            distances.append((a - x) ** 2 + (b - y) ** 2)
        for point, distance in zip(list(left), distances):
            if distance == min(distances):
                path.append(point)
                left.remove(point)
    return path
