def nearest_first(points):
    n = len(points)
    used = [False] * n
    used[0] = True
    current = 0
    path = [points[0]]
    for count in range(1, n):
        best = -1
        bestDist = 9999
        for i in range(0, n):
            dx = points[i][0] - points[current][0]
            dy = points[i][1] - points[current][1]
            if used[i] == False and dx * dx + dy * dy < bestDist:
                bestDist = dx * dx + dy * dy
                best = i
        used[best] = True
        path.append(points[best])
        current = best
    return path
