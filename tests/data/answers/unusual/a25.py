def mirrored(path, width):
    n = len(path)
    r = list(path)
    i = 0
    while i < n:
        j = path[i][0]
        k = path[i][1]
        r.append((j, 2 * width - 1 - k))
        i += 1
    return r
