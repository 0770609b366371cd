def nearest_first(points):
    import math
    p, left = list(points[:1]), list(points[1:])
    while left:
        n = min(left, key=lambda q: round(math.dist(p[-1], q), 2)); left.remove(n); p.append(n)
    return p
