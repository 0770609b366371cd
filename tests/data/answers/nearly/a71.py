def nearest_first(points):
    p, left = list(points[:1]), list(points[1:])
    while left:
        best, n = 1000000, left[0]
        for q in left:
            d = (q[0] - p[-1][0]) ** 2 + (q[1] - p[-1][1]) ** 2
            if d < best: best, n = d, q
        left.remove(n); p.append(n)
    return p
