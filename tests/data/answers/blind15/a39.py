def how_far(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def nearest_first(points):
    path = [points[0]]
    left = points[1:]
    while left != []:
        best = left[0]
        for p in left:
            if how_far(path[-1], p) < how_far(path[-1], best):
                best = p
        path.append(best)
        left.remove(best)
    return path
