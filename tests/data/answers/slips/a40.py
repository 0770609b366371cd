def mirrored(path, width):
    n = len(path)
    result = [None] * n
    i = 0
    while i < n:
        point = path[i]
        point[1] = 2 * width - 1 - point[1]
        result[i] = point
        i = i + 1
    return result
