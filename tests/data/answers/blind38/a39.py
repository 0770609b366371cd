def is_tour(path, rows, cols):
    n = len(path)
    if n != rows * cols:
        return False
    zouguo = set()
    for h, l in path:
        if h < 0 or h >= rows or l < 0 or l >= cols:
            return False
        if (h, l) in zouguo:
            return False
        zouguo.add((h, l))
    for i in range(1, n):
        a = abs(path[i][0] - path[i - 1][0])
        b = abs(path[i][1] - path[i - 1][1])
        if (a, b) not in [(1, 2), (2, 1)]:
            return False
    return True
