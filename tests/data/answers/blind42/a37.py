def nearest_first(points):
    path = [points[0]]
    left = set(range(1, len(points)))
    while left:
        x, y = path[-1]
        best = None
        lowest = 1000
        for i in sorted(left):
            distance = (points[i][0] - x) ** 2 + (points[i][1] - y) ** 2
            if distance < lowest:
                best = i
                lowest = distance
        path.append(points[best])
        left.remove(best)
    return path
